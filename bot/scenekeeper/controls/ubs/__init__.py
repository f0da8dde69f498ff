"""What the buttons, selects and forms of UBS do."""
