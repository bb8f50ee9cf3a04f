"""Skimlight as a process: one for each user, and quick to respond."""
