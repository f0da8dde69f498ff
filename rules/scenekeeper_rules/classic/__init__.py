"""Uune Classic, by Benrob0329: tasks that race their Time against a Buffer."""
