"""What another package needs to add a game to the bot, or to run the bot itself."""

from .client import build_bot
from .cogs.help.cards import tip
from .cogs.scenes.cards.game import GameCards
from .cogs.scenes.cards.gm import back_to_gm, gm_heading, gm_row
from .cogs.scenes.cards.replies import footer
from .cogs.scenes.cards.scene import scene_heading, table_row
from .demo.server import SimulatedServer
from .games import Plugin
from .respond.cog import FeatureCog
from .respond.commands import About, group, slash
from .respond.context import Context, done
from .respond.options import CharacterOption, ModeOption, all_characters, entries_of
from .respond.panels import by_form, gm_panel, on_form
from .respond.router import on
from .settings import Config
from .ui.blocks import Blocks, Button, Card, Colour, Form, Lines, Row, Section, Select
from .ui.control import Control
from .ui.markdown import bold, dotted, heading, md, small
from .ui.replies import headline, shows

__all__ = [
    "About",
    "Blocks",
    "Button",
    "Card",
    "CharacterOption",
    "Colour",
    "Config",
    "Context",
    "Control",
    "FeatureCog",
    "Form",
    "GameCards",
    "Lines",
    "ModeOption",
    "Plugin",
    "Row",
    "Section",
    "Select",
    "SimulatedServer",
    "all_characters",
    "back_to_gm",
    "bold",
    "build_bot",
    "by_form",
    "done",
    "dotted",
    "entries_of",
    "footer",
    "gm_heading",
    "gm_panel",
    "gm_row",
    "group",
    "heading",
    "headline",
    "md",
    "on",
    "on_form",
    "scene_heading",
    "shows",
    "slash",
    "small",
    "table_row",
    "tip",
]
