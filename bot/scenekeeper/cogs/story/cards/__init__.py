"""The cards and forms of the story, and the controls on them."""
