import random
from contextlib import suppress

import pytest
from PIL import ExifTags, Image

from scenekeeper_rules.core.refusal import Refusal
from scenekeeper_rules.files.imaging import scaled, shrunk
from tests.support.pictures import BLUE, RED, colour_of, encoded, noise, opened, picture

pytestmark = pytest.mark.filterwarnings("ignore:::PIL.Image", "ignore:::PIL.TiffImagePlugin")


def two_colours():
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", (200, 100), RED)
    image.paste(BLUE, (100, 0, 200, 100))
    return image


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phones_photo_comes_out_upright_and_without_where_it_was_taken(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, "12 Secret Street"
    given = encoded(two_colours(), kind, exif=exif)
    kept = scaled(given)
    assert (opened(kept).size, colour_of(kept, (50, 10)), colour_of(kept, (50, 190))) == ((100, 200), RED, BLUE)
    assert (b"Secret" in given, b"Secret" in kept, dict(opened(kept).getexif())) == (True, False, {})


@pytest.mark.parametrize(("size", "kept"), [((3200, 800), (1600, 400)), ((10, 7), (10, 7)), ((1, 20_000), (1, 1600))])
def test_a_picture_is_scaled_down_and_never_up(size, kept):
    assert opened(scaled(picture(size=size)[1])).size == kept


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("P", "GIF"), ("P", "PNG"), ("RGBA", "PNG")])
def test_colours_are_kept_in_any_mode(mode, kind):
    kept = scaled(encoded(two_colours().convert(mode), kind))
    assert (colour_of(kept, (10, 10)), colour_of(kept, (190, 10))) == (RED, BLUE)


def test_sixteen_bit_grey_transparency_and_animation():
    grey = opened(scaled(encoded(Image.new("I;16", (8, 8), 0x8000))))
    assert grey.getpixel((0, 0))[0] == pytest.approx(128, abs=3)
    assert opened(scaled(encoded(Image.new("RGBA", (8, 8))))).getpixel((0, 0))[3] == 0
    first, second = (Image.new("RGB", (8, 8), colour) for colour in (RED, BLUE))
    for kind in ("GIF", "WEBP"):
        still = scaled(encoded(first, kind, save_all=True, append_images=[second]))
        assert (opened(still).n_frames, colour_of(still)) == (1, RED)


def test_what_is_kept_is_within_half_a_megabyte_and_is_kept_again_unchanged():
    kept = scaled(noise(size=(1200, 1200))[1])
    assert len(kept) <= 512 * 1024
    assert scaled(kept) == kept


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a picture"),
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (lambda: encoded(two_colours(), "EPS"), "not a picture"),
        (lambda: noise(size=(99, 99))[1][:9000], "cut short"),
        (lambda: encoded(Image.new("1", (8000, 7000))), "8,000 by 7,000"),
        (lambda: encoded(Image.new("1", (10_000, 10_000))), "50 million pixels"),
        (lambda: encoded(Image.new("1", (14_000, 14_000))), "50 million pixels"),
        (lambda: bytes(25 * 2**20 + 1), "25 MB"),
    ],
)
def test_refusals_name_their_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        scaled(make())


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_spoiled_file_is_read_or_refused(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Phone"
    chance, whole = random.Random(1), encoded(two_colours().resize((16, 8)), kind, exif=exif)
    for _ in range(150):
        spoiled = bytearray(whole)
        spoiled[chance.randrange(min(len(whole), 300))] = chance.randrange(256)
        with suppress(Refusal):
            assert opened(scaled(bytes(spoiled))).format == "WEBP"


def test_shrinking_takes_from_the_large_and_gives_up_at_last():
    pictures = {"small": scaled(picture()[1]), "large": scaled(noise()[1])}
    assert shrunk(pictures, 10**6) == pictures
    smaller = shrunk(pictures, 50_000)
    assert smaller["small"] == pictures["small"]
    assert 10_000 < len(smaller["large"]) <= 50_000
    assert shrunk(pictures, 100) is shrunk(pictures, -1) is None
