from tests.bot.shared.conftest import party, scene  # noqa: F401
