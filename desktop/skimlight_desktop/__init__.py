"""The Skimlight window."""
