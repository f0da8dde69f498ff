"""The journal: the pages that a GM prepares and the party learns."""
