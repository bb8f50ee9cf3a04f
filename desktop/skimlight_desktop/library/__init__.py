"""The user's documents and what is remembered about them. Nothing here is a widget."""
