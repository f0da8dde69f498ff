"""What a GM makes ready to play: scenes and clocks."""
