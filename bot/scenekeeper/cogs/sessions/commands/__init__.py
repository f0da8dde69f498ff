"""The slash commands of sessions, each beside the controls that do the same."""
