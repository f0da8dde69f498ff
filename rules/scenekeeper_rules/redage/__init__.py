"""Red Age: d20 against a DC, health in layers, and magic on stress dice."""
