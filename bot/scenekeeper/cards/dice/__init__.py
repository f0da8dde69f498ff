"""Dice notation, its odds and macros, for every game."""
