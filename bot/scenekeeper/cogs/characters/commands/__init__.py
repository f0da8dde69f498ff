"""The slash commands of characters, each beside the controls that do the same."""
