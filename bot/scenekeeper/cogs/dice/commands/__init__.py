"""The slash commands of dice notation, each beside the controls that do the same."""
