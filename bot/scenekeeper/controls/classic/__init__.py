"""What Uune Classic's buttons, selects and forms do."""
