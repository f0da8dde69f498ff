"""The cards and forms of voices, and the controls on them."""
