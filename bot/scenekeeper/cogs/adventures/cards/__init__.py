"""The cards and forms of adventures, and the controls on them."""
