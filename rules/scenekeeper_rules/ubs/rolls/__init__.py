"""The d20 roll, and checks that nobody opposes."""
