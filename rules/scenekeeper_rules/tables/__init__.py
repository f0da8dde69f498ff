"""Random tables: reading them as they are published, keeping them and rolling on them."""
