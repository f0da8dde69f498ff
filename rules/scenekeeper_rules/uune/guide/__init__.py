"""The guide, which runs an adventure with no GM."""
