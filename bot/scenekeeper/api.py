"""What another package needs to add a game to the bot, or to run the bot itself."""

from scenekeeper_rules.enemies.rules import NpcEnemies

from .client import build_bot
from .cogs.characters.commands.sheet import sheet_of
from .cogs.enemies.cards.abilities import enemies_button, with_abilities
from .cogs.help.cards import tip
from .cogs.scenes.cards.game import GameCards
from .cogs.scenes.cards.gm import back_to_gm, gm_heading, gm_row, npc_buttons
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
from .ui.blocks import Blocks, Button, Card, Colour, Form, Lines, Picture, Row, Section, Select
from .ui.control import Control, ResumingControl
from .ui.markdown import bold, dotted, heading, md, small
from .ui.paging import panel, picker
from .ui.picks import ASK_MODE, ASK_REASON, ask_secrecy, ask_who, chosen_characters, chosen_mode, is_hidden
from .ui.prose import say_button
from .ui.replies import headline, near_miss, shows, thrown_note
from .ui.results import Hint, Odds, Result, Routine
from .ui.worker_card import WorkerCard

__all__ = [
    "ASK_MODE",
    "ASK_REASON",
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
    "Hint",
    "Lines",
    "ModeOption",
    "NpcEnemies",
    "Odds",
    "Picture",
    "Plugin",
    "Result",
    "ResumingControl",
    "Routine",
    "Row",
    "Section",
    "Select",
    "SimulatedServer",
    "WorkerCard",
    "all_characters",
    "ask_secrecy",
    "ask_who",
    "back_to_gm",
    "bold",
    "build_bot",
    "by_form",
    "chosen_characters",
    "chosen_mode",
    "done",
    "dotted",
    "enemies_button",
    "entries_of",
    "footer",
    "gm_heading",
    "gm_panel",
    "gm_row",
    "group",
    "heading",
    "headline",
    "is_hidden",
    "md",
    "near_miss",
    "npc_buttons",
    "on",
    "on_form",
    "panel",
    "picker",
    "say_button",
    "scene_heading",
    "sheet_of",
    "shows",
    "slash",
    "small",
    "table_row",
    "thrown_note",
    "tip",
    "with_abilities",
]
