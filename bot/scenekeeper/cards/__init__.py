"""State and events as cards. A card is plain data, so nothing here does any I/O."""
