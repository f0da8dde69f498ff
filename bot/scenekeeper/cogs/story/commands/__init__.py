"""The slash commands of the story, each beside the controls that do the same."""
