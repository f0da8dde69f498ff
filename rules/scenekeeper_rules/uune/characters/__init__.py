"""Characters: the sheet, making and growing one, stamina, karma, wounds and belongings."""
