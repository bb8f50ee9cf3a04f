"""A summary out of the window: to the clipboard, a file or a printer."""
