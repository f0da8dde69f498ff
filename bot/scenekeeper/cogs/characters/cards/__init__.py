"""The cards and forms of characters, and the controls on them. A `character` of 0 is the user's active one."""
