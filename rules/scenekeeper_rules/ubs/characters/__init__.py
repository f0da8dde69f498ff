"""Characters: stats, species, skills and faults, for players and NPCs."""
