"""The cards and commands of an adventure that runs itself."""
