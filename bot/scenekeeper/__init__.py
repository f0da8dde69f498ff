"""A Discord bot that runs tabletop role-playing games."""
