"""How UBS looks: its cards and forms, and the controls on them.

On a select, the chosen value stands in for whatever is left empty.
"""
