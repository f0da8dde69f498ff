"""The Universal Blackjack System and its Dolonwood setting, both by Benjamin "Mythossanta" Paulson."""
