"""Keeping a bot running for real: its life as a process, logs, metrics, backups and health."""
