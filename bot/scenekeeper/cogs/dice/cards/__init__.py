"""The cards and forms of dice notation, and the controls on them."""
