"""Blackjack contests, from the challenge to the showdown."""
