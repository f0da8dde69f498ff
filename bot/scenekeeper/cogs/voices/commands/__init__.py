"""The slash commands of voices, each beside the controls that do the same."""
