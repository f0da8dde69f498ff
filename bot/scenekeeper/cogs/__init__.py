"""Slash commands, a file for each top-level one. Every module here is loaded at start-up."""
