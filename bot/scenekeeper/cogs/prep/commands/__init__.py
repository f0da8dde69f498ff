"""The slash commands of prep, each beside the controls that do the same."""
