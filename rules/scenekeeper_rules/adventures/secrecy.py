"""Where a secret starts. In doubt it does, since a GM can mend hidden text but cannot take back what was shown."""

import re
from typing import NamedTuple

from ..core.names import near

_GM = r"(?:gm|dm)(?:['’]?s)?"
_MARKER = re.compile(
    rf"secrets?|spoilers?|hidden|(?:notes? )?(?:(?:for|to) (?:the )?)?{_GM}"
    r"(?:[- ](?:(?:eyes )?only|notes?|secrets?|info))?",
    re.IGNORECASE,
)
# After any bullets, quotation marks, brackets and emoji: some words, and what parts them from the rest.
_OPENING = re.compile(
    r"(?P<before>[\W\d_]*+)(?P<key>[^:：\])—|]{1,60}?)(?P<aside> ?\([^()]{0,60}\))?[*_=~`]{0,3} ?"
    r"(?:(?P<colon>[:：]{1,2})|[-–] |[—|]|[\])][-+]?|\.(?=[*_])|\.?$)[*_=]{0,3}(?P<rest>.*)"
)
_WITHIN = re.compile(
    rf"(?:(?<=[.!?…(\[|*_>])|(?<=[.!?…\"”] )|(?<!\w)(?=(?-i:[SGD])))"
    rf"(?:secrets?|{_GM}(?: (?:only|notes?))?)[*_]{{0,3}} ?[:：][*_]{{0,3}}",
    re.IGNORECASE,
)


class SecretStart(NamedTuple):
    """A line in which a secret starts, as its open and its secret part."""

    public: str
    secret: str
    # False if it was not marked in a usual way, so that the GM should be told how it was read.
    is_plain: bool


def secret_start(line: str) -> SecretStart | None:
    if found := _OPENING.fullmatch(line):
        key, is_heading = found["key"].strip(), "#" in found["before"]
        # "secret." may be no more than the last word of a sentence.
        is_label = found["colon"] or key[:1].isupper() or re.search(r"[#*_\[]", found["before"])
        if is_label and _MARKER.fullmatch(key):
            rest = line.strip() if found["aside"] else found["rest"].strip()
            return SecretStart("", rest, key.casefold() == "secret")
        stands_out = found["colon"] or is_heading or (not found["rest"] and "**" in found["before"])
        if stands_out and _hints_at_a_secret(key):
            return SecretStart("", line.strip(), False)
    return secret_within(line)


def secret_within(text: str) -> SecretStart | None:
    """A secret that starts after other words."""
    found = _WITHIN.search(text)
    return found and SecretStart(text[: found.start()].rstrip(" ([*_|"), text[found.end() :].strip(), False)


def is_marker(words: str) -> bool:
    return bool(_MARKER.fullmatch(words.partition(":")[0].strip()))


def _hints_at_a_secret(key: str) -> bool:
    words = re.findall(r"[^\W_]+", key.casefold())
    is_misspelt = len(words) == 1 and len(words[0]) <= len("secrets") and near(words[0], ["secret"])
    return bool(is_misspelt) or (len(words) <= 5 and not {"secret", "secrets", "gm", "dm"}.isdisjoint(words))
