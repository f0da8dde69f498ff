"""Characters: the sheet, levels, what they carry and what ails them."""
