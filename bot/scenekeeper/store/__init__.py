"""Tables, queries and migrations. Every query is scoped by a guild or by one of its campaigns."""
