"""The cards and forms of prep, and the controls on them."""
