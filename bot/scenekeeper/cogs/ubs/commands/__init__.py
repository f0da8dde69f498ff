"""UBS's slash commands, each beside the controls that do the same."""
