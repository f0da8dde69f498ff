from scenekeeper_rules.core.events import Narrated, Noted
from scenekeeper_rules.files.campaigns import Action, LoggedAction
from scenekeeper_rules.files.erasing import phrases
from scenekeeper_rules.files.erasing.authorship import Authorship
from scenekeeper_rules.files.erasing.erasure import Blank, Erasure
from scenekeeper_rules.ubs.game import GAME

ANA, BO = 1, 2


def erasure_of_ana(*said):
    """Each of `said` is one action, as its user and its event."""
    authorship = Authorship(GAME, ANA, {})
    for number, (user, event) in enumerate(said, start=1):
        who = {"user": user, "user_name": {ANA: "Ana", BO: "Bo"}[user], "undone": False}
        authorship.see_action(LoggedAction(Action(number=number, interaction=number, channel=1, at=0, **who), [event]))
    return authorship.erasure({})


def line(text):
    return Narrated(speaker="Narrator", text=text)


def test_a_phrase_is_found_by_whole_words_however_it_is_spelt():
    erasure = erasure_of_ana((ANA, line("Zoë's Hatpin")))
    assert erasure.text("2 of ZOE’S hatpin, shared:zoeshatpin") == "2 of [removed], shared:[removed]"
    assert erasure.text("Zoë's Hatpins and Anagram") == "Zoë's Hatpins and Anagram"


def test_what_only_a_sentence_of_the_bot_s_holds_is_found_in_it():
    erasure = erasure_of_ana((ANA, Noted(text="Cancelled: Vhalmor Quaich.")))
    assert erasure.text("Cancelled: Bo's Vhalmor Quaich") == "Cancelled: Bo's [removed]"


def test_a_name_that_only_a_label_still_holds_goes_from_others_sentences():
    erasure = erasure_of_ana((ANA, line("Vhalmor (Quaich) 2")), (BO, Noted(text="Bo uses Vhalmor.")))
    assert erasure.text("Bo uses Vhalmor.") == "Bo uses [removed]."


def test_what_someone_else_typed_first_and_the_game_s_names_stay():
    erasure = erasure_of_ana((BO, line("Vhalmor")), (ANA, line("Vhalmor")), (ANA, line("Lunite")))
    assert erasure.text("Vhalmor") == "Vhalmor"
    assert erasure.text("Lunite") == "Lunite"


def test_a_long_text_goes_and_costs_no_more_than_its_length(monkeypatch):
    steps, real = [], phrases.bisect_left
    monkeypatch.setattr(phrases, "bisect_left", lambda *args: steps.append(None) or real(*args))
    chant = "zug " * 960
    assert "zug" not in erasure_of_ana((ANA, line(chant))).text(f"Undone: {chant}")
    assert len(steps) < 3 * phrases.LONGEST * 960


def test_a_blank_that_does_not_fit_its_field_is_cut_or_left_out():
    erasure = Erasure({"zed": Blank("[removed#1]"), "httpszedexampleapng": Blank("[removed#2]")})
    longest = "x" * (GAME.sheet.model_json_schema()["properties"]["name"]["maxLength"] - 4)
    sheet = GAME.sheet(name=f"{longest} Zed", pronouns="zed", portrait="https://zed.example/a.png")
    blanked = erasure.applied(sheet)
    assert (blanked.name, blanked.pronouns, blanked.portrait) == (f"{longest} [re", "[removed#1]", "")
