"""What can go wrong with the database."""


class CannotOpen(Exception):
    """The bot cannot start on this database. The text is one sentence for whoever runs it."""


class Unavailable(Exception):
    """The database failed during an action, which was not saved."""
