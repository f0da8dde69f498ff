"""Turning an uploaded image into the picture that is kept. This runs in a worker, which alone loads Pillow."""

from collections.abc import Mapping
from io import BytesIO
from typing import TYPE_CHECKING, TypeVar

from ..core.pictures import FORMATS, KEPT_BYTES, SIDE, UPLOAD_PIXELS, require_upload_size
from ..core.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

K = TypeVar("K")
SUFFIX = ".webp"
MEDIA_TYPE = "image/webp"
# Pillow reads many more, some of them by running other programs.
_READ = ("PNG", "JPEG", "WEBP", "GIF")
_QUALITY = 80
# Below this many pixels, a picture is not worth having.
_LEAST_SIDE = 128
_METADATA = {"exif", "xmp", "icc_profile"}
_TOO_MANY_PIXELS = f"A picture can have {UPLOAD_PIXELS // 10**6} million pixels at most. Send a smaller copy."


def scaled(data: bytes, side: int = SIDE) -> bytes:
    """The image as a still WebP: upright, without metadata, and within `side` pixels and `KEPT_BYTES`.

    One that is all of that already is given back as it is, so that importing a file costs its pictures nothing.
    """
    from PIL import Image, ImageOps, UnidentifiedImageError

    require_upload_size(len(data))
    try:
        with Image.open(BytesIO(data), formats=_READ) as image:
            if image.width * image.height > UPLOAD_PIXELS:
                raise Refusal(f"That is {image.width:,} by {image.height:,} pixels. {_TOO_MANY_PIXELS}")
            # A JPEG is then decoded at a fraction of its size.
            image.draft(None, (side, side))
            image.load()
            if _is_kept_form(image, data, side):
                return data
            ImageOps.exif_transpose(image, in_place=True)
            return _encoded(_in_colour(image), side)
    except UnidentifiedImageError:
        raise Refusal(f"That file is not a picture that the bot can read. Send a {FORMATS}.") from None
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("That picture is damaged or cut short. Save it again, and send the new copy.") from None


def shrunk(pictures: Mapping[K, bytes], room: float) -> Mapping[K, bytes] | None:
    """Kept pictures within so many bytes: as they are, or else with the largest scaled down. None if they cannot be."""
    side, smaller = SIDE, pictures
    while (total := sum(map(len, smaller.values()))) > max(room, 0):
        if side == _LEAST_SIDE:
            return None
        # Bytes go roughly with area.
        side = max(int(side * min(0.85, (max(room, 0) / total) ** 0.5)), _LEAST_SIDE)
        smaller = {key: min(data, scaled(data, side), key=len) for key, data in pictures.items()}
    return smaller


def _is_kept_form(image: "Image", data: bytes, side: int) -> bool:
    is_plain = image.format == "WEBP" and not getattr(image, "is_animated", False) and not _METADATA & image.info.keys()
    return is_plain and max(image.size) <= side and len(data) <= KEPT_BYTES


def _in_colour(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        # Converting 16-bit grey would clip it to white.
        image = image.point(lambda value: value / 256)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _encoded(image: "Image", side: int) -> bytes:
    image.info.clear()
    while True:
        image.thumbnail((side, side))
        encoded = BytesIO()
        image.save(encoded, "WEBP", quality=_QUALITY)
        if encoded.tell() <= KEPT_BYTES:
            return encoded.getvalue()
        side = max(image.size) * 3 // 4
