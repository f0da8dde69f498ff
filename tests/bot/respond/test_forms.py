"""Forms and selects whose options come from users' data, and so may be none, too many, too long or repeated."""

import pytest

from scenekeeper.respond.commands import slash
from scenekeeper.respond.router import on
from scenekeeper.ui.blocks import Card, Form, Select
from scenekeeper.ui.control import Control, ControlPacker
from scenekeeper_rules.core.questions import Option, SelectField, TextField

LONG = "long " * 40
AWKWARD = [Option(LONG, "Long"), Option("twice", chosen=True), Option("twice"), Option("~x", "Tilde", chosen=True)]
SHOWN = []


class Echo(Control):
    CODE = "test.echo"


@slash("lantern show", "Shows what a test has laid out", game="lantern")
async def show(ctx):
    await ctx.send(SHOWN.pop())


@on(Echo)
async def echo(ctx, _):
    await ctx.send(Card(repr([*ctx.values, *ctx.answers.picks("pick"), *ctx.answers.picks("note")])))


async def shown(seat, answer):
    SHOWN.append(answer)
    return await seat.slash("lantern show")


def numbers(count, **limits):
    return SelectField("pick", "Number", [Option(str(number)) for number in range(count)], **limits)


def assert_discord_takes(select):
    values = [option["value"] for option in select["options"]]
    assert 1 <= len(set(values)) == len(values) <= 25
    assert all(1 <= len(value) <= 100 for value in values)
    assert sum(bool(option.get("default")) for option in select["options"]) <= select["max_values"] <= len(values)
    assert select["min_values"] >= 1 or not select["required"]


@pytest.mark.parametrize(("label", "value"), [("Long", LONG), ("Tilde", "~x"), ("twice", "twice")])
async def test_a_select_carries_any_value(table, label, value):
    card = await shown(table.ana, Card(Select("Choose", Echo(), AWKWARD)))
    assert_discord_takes(*card.message.parts(3))
    await table.ana.select("Choose", label)
    assert card.text == repr([value])


async def test_a_form_carries_any_value_and_takes_typed_text_as_it_is(table):
    opened = await shown(
        table.ana, Form("Odd", Echo(), [SelectField("pick", "Pick", AWKWARD), TextField("note", "Note")])
    )
    assert_discord_takes(opened.form["pick"])
    assert (await table.ana.submit(opened, pick="Long", note="~x")).text == repr([LONG, "~x"])


class Carry(Control):
    CODE = "test.carry"

    text: str


@on(Carry)
async def carry(ctx, control):
    await ctx.send(Card(str(len(control.text))))


# The control alone takes up to all of the 100 characters, and then more.
@pytest.mark.parametrize("length", [1, 75, 80, 200])
async def test_each_opening_of_a_form_has_its_own_id(table, length):
    form = Form("Carry", Carry(text="x" * length), [TextField("note", "Note")])
    openings = [await shown(table.ana, form) for _ in range(2)]
    first, second = (opened.result.modal["custom_id"] for opened in openings)
    assert first != second
    assert len(first) <= 100
    assert (await table.ana.submit(openings[0], note="a")).text == str(length)


async def test_a_form_that_was_opened_with_no_mark_on_its_id_still_works(table, monkeypatch):
    monkeypatch.setattr(ControlPacker, "pack_opening", lambda _, custom_id: custom_id)
    opened = await shown(table.ana, Form("Old", Carry(text="a.b:c"), [TextField("note", "Note")]))
    assert (await table.ana.submit(opened, note="a")).text == "5"


async def test_a_long_list_goes_on_in_further_selects_and_keeps_its_count(table):
    async def submit(*picks):
        opened = await shown(table.ana, Form("Many", Echo(), [numbers(60)]))
        for select in opened.form.values():
            assert_discord_takes(select)
        return await table.ana.submit(opened, **dict(zip(opened.form, picks, strict=True)))

    assert (await submit(None, None, "59")).text == "['59']"
    assert (await submit("3", None, "59")).refused("You chose 2")
    assert (await submit(None, None, None)).refused("You chose 0")


async def test_an_empty_list_is_left_out_unless_it_is_needed(table):
    opened = await shown(table.ana, Form("None", Echo(), [numbers(0, least=0), TextField("note", "Note")]))
    assert list(opened.form) == ["note"]
    assert (await shown(table.ana, Form("None", Echo(), [numbers(0)]))).refused("nothing to choose")


async def test_a_list_past_what_a_form_holds_is_refused(table):
    assert (await shown(table.ana, Form("Too many", Echo(), [numbers(126)]))).refused("more choices than")


async def test_any_refused_form_opens_again_as_it_was_filled_in(table):
    await table.ana.slash("character create", name="Mira")
    refusal = await table.bo.submit(await table.bo.click("New character", await table.bo.slash("help")), name="mira")
    assert refusal.refused("already a character")
    again = await table.bo.click("Try again", refusal)
    assert again.form["name"]["value"] == "mira"
    assert "Wren joins" in (await table.bo.submit(again, name="Wren")).public


async def test_refused_faces_are_asked_for_again_and_nothing_is_rolled_meanwhile(table):
    await table.ana.slash("character create", name="Mira")
    await table.gm.slash("campaign set", setting="table-dice", value="on")
    await table.gm.slash("scene start", goal="Down the well")
    refusal = await table.ana.submit(await table.ana.click("Dare"), faces="7")
    again = await table.ana.click("Try again", refusal)
    assert again.form["faces"]["value"] == "7"
    assert "dares: 5" in (await table.ana.submit(again, faces="5")).public
