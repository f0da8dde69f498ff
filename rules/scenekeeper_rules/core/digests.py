"""Telling whether something has changed since a control was drawn, without the control carrying it."""

from hashlib import blake2b


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(), digest_size=6).hexdigest()
