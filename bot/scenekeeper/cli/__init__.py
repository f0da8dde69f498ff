"""The command line. Each command imports what it needs only when it runs, so that the light ones start fast."""

import typer

from ..garbage import collect_seldom
from . import dice, files, operations, serve

app = typer.Typer(
    help="Scenekeeper, a Discord bot for tabletop role-playing games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.run)
app.command()(serve.demo)
app.command()(files.check)
app.command()(files.verify)
app.command()(operations.backup)
app.command()(operations.restore)
app.command()(operations.copy_to)
app.command()(operations.doctor)
app.command(context_settings=dice.SETTINGS)(dice.roll)
app.command(context_settings=dice.SETTINGS)(dice.odds)


def main() -> None:
    collect_seldom()
    app()
