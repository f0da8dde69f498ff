"""The stated limits that all games share. Each is set well above real play."""

NAME = 80
DETAIL = 200
GOAL = 300
NOTE = 1000
ENTRIES = 300
CHARACTERS = 500
CHARACTERS_PER_PLAYER = 50
OPEN_PROMPTS = 200
GMS = 25
LEVEL = 100
NUMBER = 1_000_000_000
UNDO_DEPTH = 200
# The events that one event can void.
SUPERSEDED = 1000
PROSE = 4000
PAGES = 5000
