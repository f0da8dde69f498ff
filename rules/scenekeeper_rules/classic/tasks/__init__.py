"""Tasks: Time against a Buffer, and the resources and risks that move it."""
