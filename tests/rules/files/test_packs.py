import json
import tomllib
from pathlib import Path

import pytest
from pydantic import model_validator

from scenekeeper_rules.core.audience import Actor
from scenekeeper_rules.core.catalogue import PACK_HEADER, shelve
from scenekeeper_rules.core.memory import MemoryCampaign
from scenekeeper_rules.core.model import Model
from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.fitting import fit
from scenekeeper_rules.files.kinds import PACK
from scenekeeper_rules.files.packs import add_pack, read_pack
from scenekeeper_rules.files.reading import parse
from scenekeeper_rules.ubs.game import GAME as UBS

GM = Actor(1, "GM")
EXAMPLES = Path(__file__).parents[3] / "examples" / "packs"


def read(text, game=UBS):
    return read_pack(parse(text.encode(), PACK), game, "mine.toml")


def sloppy(value):
    if isinstance(value, dict):
        return {key.upper(): sloppy(inner) for key, inner in value.items()}
    return [sloppy(inner) for inner in value] if isinstance(value, list) else f" {value} "


def rules(count, name="mine"):
    return read(f'system = "ubs"\nname = "{name}"\n' + "".join(f'[[rule]]\nname = "{n}"\n' for n in range(count)))


def test_the_built_in_data_reads_as_homebrew_does(game):
    packs = [read_pack(pack | {"system": game.key}, game, "built-in.toml") for pack in game.packs()]
    assert shelve([pack.contents for pack in packs], game.kinds) == game.built_in


def test_a_sloppy_pack_reads_like_the_clean_one(game):
    for pack in [*game.packs(), tomllib.loads((EXAMPLES / f"{game.key}.toml").read_text(encoding="utf-8"))]:
        body = {kind: given for kind, given in pack.items() if kind not in PACK_HEADER}
        messy = read(json.dumps(sloppy(body | {"system": game.title})), game)
        assert shelve([messy.contents], game.kinds) == shelve([body], game.kinds)


def test_a_pack_needs_no_name_or_format_and_one_definition_needs_no_double_brackets():
    pack = read('System = "UBS"\n[Skill]\nName = "Punting"\nStat = "BRUTE"')
    assert (pack.name, pack.contents) == ("mine", {"skill": [{"name": "Punting", "stat": "brute"}]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[rule]]\nname = "A"', "The field system is missing"),
        ('system = "redage"\n[[edge]]\nname = "A"', "it must be ubs here"),
        ('system = "ubs"\nformat = 2', "newer format"),
        ('system = "ubs"', "defines nothing"),
        ('system = "ubs"\n[[skil]]\nname = "A"', "Did you mean skill"),
        ('system = "ubs"\nrule = ["A"]', "double brackets"),
        ('system = "ubs"\n[[rule]]\nsummary = "A"', "In rule #1: The field name is missing"),
        ('system = "ubs"\n[[rule]]\nname = "A"\nsumary = "B"', r"In rule #1 \(A\): .*Did you mean summary"),
        ('system = "ubs"\n[[rule]]\nname = "A"\n[[rule]]\nname = "a"', r"In rule #2 \(a\): An earlier rule"),
        ('system = "ubs"\n[[rule]]\nname = 2026-01-01', "The field name"),
        ('system = "ubs"\n[[skill]]\nname = "A"\nstat = "luck"', r"In skill #1 \(A\): .*stat"),
        ('system = "ubs"\n[[table]]\nname = "A"\ndie = "d6"\nrows = {1-5 = "B"}', "the rows end at 5"),
    ],
)
def test_a_bad_pack_is_refused_naming_the_definition_and_field(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_a_campaign_s_packs_have_limits_together():
    campaign = MemoryCampaign(UBS, gms=(GM.user,))
    with pytest.raises(Refusal, match="limit of 2,000 definitions"):
        rules(2001)
    for number in range(25):
        campaign.play(GM, lambda table, number=number: add_pack(table, rules(1, number)))
    with pytest.raises(Refusal, match="can have 25 packs"):
        campaign.play(GM, lambda table: add_pack(table, rules(1)))
    with pytest.raises(Refusal, match="2,000 definitions and"):
        campaign.play(GM, lambda table: add_pack(table, rules(1977, 0), replacing=1))


def test_a_misspelt_field_of_a_table_gets_a_suggestion():
    with pytest.raises(Refusal, match=r"“sumary” is not a known field\. Did you mean summary"):
        read('system = "ubs"\n[[table]]\nname = "Fish"\nsumary = "Wet"\nrows = ["Eel", "Pike"]')


def test_a_model_that_rewrites_its_input_keeps_the_keys_that_it_takes():
    class Rope(Model):
        feet: int

        @model_validator(mode="before")
        @classmethod
        def _from_yards(cls, given):
            return {"feet": 3 * given["yards"]} if "yards" in given else given

    assert Rope.model_validate(fit({"yards": 2}, Rope)).feet == 6
    with pytest.raises(Refusal, match="“metres” is not a known field"):
        fit({"metres": 2}, Rope)
