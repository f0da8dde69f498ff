"""Lantern, a small fifth game, written by following the manual's page on adding one."""

from scenekeeper.games import Plugin
from tests.support.lantern import commands  # noqa: F401
from tests.support.lantern.cards import LanternCards
from tests.support.lantern.rules import Lantern

LANTERN = Plugin(Lantern(), LanternCards(), demo="tests.support.lantern.demo")
