"""The cards and forms of the journal, and the controls on them."""
