"""What Uune's buttons, selects and forms do."""
