"""Finding the text that one user typed, wherever it has been copied to, and blanking it."""
