"""The slash commands of the journal, each beside the controls that do the same."""
