"""Files in and out: each flow from its command to its last button."""
