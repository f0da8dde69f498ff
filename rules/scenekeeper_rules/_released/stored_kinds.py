"""Loading every stored class at once, which decoding no longer needs."""

from ..core.kinds import import_kinds


def load_every_kind() -> None:
    for game in ("uune", "classic", "ubs", "redage"):
        import_kinds(game)
