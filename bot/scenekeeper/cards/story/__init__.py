"""The log, the recap and who is waited on."""
