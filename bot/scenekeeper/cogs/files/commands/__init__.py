"""The slash commands of files, each beside the controls that do the same."""
