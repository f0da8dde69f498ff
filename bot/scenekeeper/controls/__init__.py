"""What each button, select and form does. Every module here is loaded at start-up."""
