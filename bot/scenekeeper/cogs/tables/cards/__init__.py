"""The cards and forms of random tables, and the controls on them."""
