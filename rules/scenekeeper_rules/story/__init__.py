"""A campaign's log, and the recap that is told from it."""
