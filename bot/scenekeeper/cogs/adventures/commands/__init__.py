"""The slash commands of adventures, each beside the controls that do the same."""
