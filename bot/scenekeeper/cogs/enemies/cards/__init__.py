"""The cards and forms of enemies, and the controls on them."""
