"""Takes the manual's screenshots at the demo table: `python -m tools.screenshots`. The dice differ each time."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.browser import PHONE, demo_table

IMAGES = Path(__file__).parents[1] / "docs/images"
ADVENTURE = IMAGES.parents[1] / "examples/adventures/the-bell-of-harrow-ford.md"
GAP = 16
# The avatar and the shadow beside it.
MARGIN = 64


def shot(table, message):
    with TemporaryDirectory() as folder:
        table.screenshot(path := Path(folder) / "shot.png", message=message)
        whole = Image.open(BytesIO(path.read_bytes())).convert("RGB")
    return whole.crop((MARGIN, 0, whole.width, whole.height))


def column(table, *messages):
    """These messages, one under another."""
    shots = [shot(table, message) for message in messages]
    sheet = Image.new("RGB", (shots[0].width, sum(part.height for part in shots)))
    top = 0
    for part in shots:
        sheet.paste(part, (0, top))
        top += part.height
    return sheet


def book(table, heading):
    """One screen of the book that the newest message offers, from this heading on."""
    with TemporaryDirectory() as folder, table.page.expect_download() as download:
        table.messages.last.get_by_label("Download").click()
        download.value.save_as(path := Path(folder) / "book.html")
        page = table.page.context.browser.new_page(viewport=PHONE)
        page.goto(path.as_uri())
        page.get_by_role("heading", name=heading).evaluate("heading => heading.scrollIntoView()")
        return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(name, *shots):
    """Side by side, on the channel's own colour."""
    size = sum(part.width for part in shots) + GAP, max(part.height for part in shots) + 2 * GAP
    sheet = Image.new("RGB", size, shots[0].getpixel((shots[0].width - 1, 0)))
    left = GAP
    for part in shots:
        sheet.paste(part, (left, GAP))
        left += part.width
    sheet.quantize(255).save(IMAGES / name, optimize=True)


def uune():
    with demo_table("uune", phone=True) as table:
        table.seat("Bo")
        table.slash("roll many", names="Brawn, Crowbar")
        table.seat("Ana")
        table.slash("roll many", names="Sight, Lockpicks")
        reply = shot(table, "Lockpicks")
        table.slash("scene show")
        card = shot(table, "Duke's archive")
        table.slash("sheet")
        save("uune.png", card, reply, shot(table, "Faculties"))
        table.slash("character create", name="Wren")
        builder = shot(table, "Build Wren")
        table.click("Roll", within="Duke's archive")
        picker = shot(table, "Pick resources")
        table.seat("GM")
        table.click("GM")
        save("first-evening.png", builder, picker, shot(table, "End scene"))


def solo():
    with demo_table(phone=True, options=["--adventure"]) as table:
        table.click("Play an adventure")
        opening = shot(table, "stolen the moon")
        card = shot(table, "Who are you?")
        table.click("Wren")
        table.select("Pick resources", "A runaway herring cart", "Washing lines", "Climbing")
        save("solo.png", opening, card, shot(table, "Wren rolls"))


def other_games():
    cards = []
    for game in ("classic", "ubs", "redage"):
        with demo_table(game, phone=True) as table:
            cards.append(shot(table, "GM"))
    save("games.png", *cards)


def prep():
    with demo_table("uune", phone=True) as table:
        table.seat("GM")
        table.slash("scene end", outcome="abandon")
        table.slash("prep", file=ADVENTURE)
        preview = shot(table, "Found 5 scenes")
        table.click("Import")
        table.slash("scene play", name="Stop the reeve at the sluice")
        save("prep.png", preview, column(table, "The bell lies", "No rolls yet"), shot(table, "Your notes"))


def story():
    with demo_table("uune", phone=True) as table:
        table.seat("GM")
        table.slash("scene end", outcome="abandon")
        table.slash("prep", file=ADVENTURE)
        table.click("Import")
        table.slash("campaign set", setting="chatter", value="quiet")
        table.slash("session start", title="The stolen bell")
        table.slash("scene play", name="Get the truth from the ferrywoman")
        table.seat("Ana")
        table.slash("say", text='*Mira runs the rope through her hand.* "New, is it?"')
        table.seat("GM")
        table.slash("say", text='"Ropes wear out." *She bails faster.*', as_="Dorrit Vane")
        table.seat("Bo")
        words = 'Tobin takes up the other bucket. "I owe a steward money myself."'
        table.slash("roll many", names="Voice, Old Stories, Stubbornness", say=words)
        table.seat("Cy")
        table.slash("roll many", names="Voice, Etiquette, Composure", say='"Tell us, and your son stays out of it."')
        table.seat("GM")
        table.slash("scene end")
        table.seat("Ana")
        opening = column(table, "The ferry is tied up", "New, is it?", "Ropes wear out", "the other bucket")
        ending = column(table, "stays out of it", "New scene")
        save("story.png", opening, ending)
        table.seat("GM")
        table.slash("session end")
        recap = shot(table, "The session is over")
        table.seat("Ana")
        table.click("Book")
        save("recap.png", recap, book(table, "The stolen bell"))


if __name__ == "__main__":
    prep()
    story()
    uune()
    solo()
    other_games()
