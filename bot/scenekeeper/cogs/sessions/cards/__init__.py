"""The cards and forms of sessions, and the controls on them."""
