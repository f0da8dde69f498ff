"""The book's features that need code of their own."""
