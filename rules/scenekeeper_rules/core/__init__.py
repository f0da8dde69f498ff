"""What every game stands on: dice, names, entities, events, prompts and the table."""
