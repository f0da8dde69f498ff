"""Fights: rounds, attacks, defenses, harm and wear."""
