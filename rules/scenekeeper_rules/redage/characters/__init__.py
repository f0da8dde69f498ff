"""Characters: the sheet, what it derives, levels and rests."""
