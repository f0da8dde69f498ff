"""The GM's handbook: what a GM looks up, rolls and keeps. All of it is private until it is shared."""
