"""The slash commands of random tables, each beside the controls that do the same."""
