"""Takes the manual's screenshots at the demo table: `python -m tools.screenshots`. The dice differ each time."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.browser import demo_table

IMAGES = Path(__file__).parents[1] / "docs/images"
GAP = 16
# The avatar and the shadow beside it.
MARGIN = 64


def shot(table, message):
    with TemporaryDirectory() as folder:
        table.screenshot(path := Path(folder) / "shot.png", message=message)
        whole = Image.open(BytesIO(path.read_bytes())).convert("RGB")
    return whole.crop((MARGIN, 0, whole.width, whole.height))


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
            cards.append(shot(table, "Party"))
    save("games.png", *cards)


if __name__ == "__main__":
    uune()
    solo()
    other_games()
