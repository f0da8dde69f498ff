"""The features that need code of their own."""
