"""The number that ties a Reveal button to its own secret roll."""

import secrets

from scenekeeper_rules.core import limits


def new_token() -> int:
    return 1 + secrets.randbelow(limits.NUMBER)
