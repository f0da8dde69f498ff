"""Features: the effects that they are made of, and using them."""
