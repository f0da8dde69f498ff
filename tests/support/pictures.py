"""Pictures to upload, and reading those that the bot shows."""

import io
import random

from PIL import Image

RED, GREEN, BLUE = (200, 30, 30), (30, 200, 30), (30, 30, 200)


def encoded(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def picture(colour=RED, size=(64, 48)):
    """An upload of one colour, as (name, bytes)."""
    return "picture.png", encoded(Image.new("RGB", size, colour))


def noise(seed=0, size=(700, 700)):
    """An upload that hardly compresses."""
    return "noise.png", encoded(Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1])))


def opened(data):
    return Image.open(io.BytesIO(data))


def colour_of(data, at=(0, 0)):
    """Whichever of the three colours is nearest, since a kept picture is lossy."""
    pixel = opened(data).convert("RGB").getpixel(at)
    return min((RED, GREEN, BLUE), key=lambda colour: sum(abs(a - b) for a, b in zip(colour, pixel, strict=True)))


async def shown_pictures(message):
    """The bytes behind each thumbnail and gallery item of a message, which must be its own attachments."""
    media = [item["media"] for part in message.parts(11, 12) for item in part.get("items", [part])]
    attached = {file.url: file for file in message.handle.message.attachments}
    return [await attached[each["url"]].read() for each in media]


async def give_portrait(seat, file, **answers):
    """Uploads a portrait for the user's own character."""
    editor = await seat.click("Edit", await seat.slash("sheet"))
    return await seat.submit(await seat.click("Name and look", editor), picture=file, **answers)
