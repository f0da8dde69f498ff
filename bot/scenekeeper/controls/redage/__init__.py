"""What Red Age's buttons, selects and forms do."""
