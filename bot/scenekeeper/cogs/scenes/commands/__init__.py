"""The slash commands of scenes, each beside the controls that do the same."""
