"""The d20 roll, checks, rerolls and the GM's calls."""
