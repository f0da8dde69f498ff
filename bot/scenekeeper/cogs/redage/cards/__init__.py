"""How Red Age looks: its cards and forms, and the controls on them.

A `character` of 0 is the user's active one.
"""
