"""How Uune Classic looks: its cards and forms, and the controls on them.

A `character` or `task` of 0 is worked out from who presses it.
"""
