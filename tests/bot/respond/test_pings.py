"""The plain line that notifies users of a card."""

from scenekeeper.respond.pings import ping_lines
from scenekeeper.ui.blocks import Card, Ping, Slot


def test_typed_text_in_a_ping_takes_no_effect():
    (line,) = ping_lines(Card(Slot(1, [Ping([7]), "Text"], question="@everyone <@8>\n# **a** discord.gg/x")))
    assert line.content == "<@7> @\u200beveryone \\<@8> # \\*\\*a\\*\\* discord\\.gg/x"
    assert line.mentions.to_dict() == {"parse": [], "users": [7]}


def test_many_questions_take_one_line_which_leaves_out_whoever_acted():
    card = Card(Ping([1], "Own"), Ping([2], "First"), Ping([3], "Second"))
    card.pings.discard(1)
    assert [line.content for line in ping_lines(Card(card))] == ["<@2> <@3> 2 things are waiting. The first: First"]


def test_one_question_for_several_characters_is_said_once():
    (line,) = ping_lines(Card(Ping([1], "Mira: roll."), Ping([2], "Tobin: roll.")))
    assert line.content == "<@1> <@2> Mira and Tobin: roll."


def test_a_name_ends_at_a_comma_too():
    (line,) = ping_lines(Card(Ping([1], "Kara, dodge a rock: DC 12."), Ping([2], "Vesh, dodge a rock: DC 12.")))
    assert line.content == "<@1> <@2> Kara and Vesh, dodge a rock: DC 12."


def test_questions_that_only_end_alike_are_not_joined():
    (line,) = ping_lines(Card(Ping([1], "Kara, dodge a rock: DC 12."), Ping([2], "Vesh, dodge a dart: DC 12.")))
    assert line.content == "<@1> <@2> 2 things are waiting. The first: Kara, dodge a rock: DC 12."


def test_a_crowd_is_pinged_in_lines_that_fit():
    users = range(10**19, 10**19 + 130)
    lines = list(ping_lines(Card(Ping(users, "*" * 500))))
    assert all(len(line.content) <= 2000 for line in lines)
    assert [user.id for line in lines for user in line.mentions.users] == list(users)


async def test_a_secret_question_is_not_in_its_ping(party):
    asked = await party.gm.slash("lantern scare", character="Mira", secret=True)
    assert [line.text for line in asked.ping_lines] == [f"<@{party.ana.id}> GM has a secret for you."]
    assert not any(message.pings for message in asked.messages)
