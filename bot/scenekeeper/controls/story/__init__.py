"""Turning the log's pages, sharing a recap, and moving a slow table along."""
