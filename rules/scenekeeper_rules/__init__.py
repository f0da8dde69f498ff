"""The games, as pure rules that need neither Discord nor a database."""
