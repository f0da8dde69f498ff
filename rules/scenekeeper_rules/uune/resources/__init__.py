"""Resources: what can be rolled, and rolling it into a pool."""
