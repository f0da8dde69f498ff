"""The slash commands of enemies, each beside the controls that do the same."""
