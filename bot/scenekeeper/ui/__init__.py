"""Cards and forms as plain data, and the controls on them. Nothing here knows a feature or Discord."""
