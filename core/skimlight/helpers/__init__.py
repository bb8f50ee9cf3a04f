"""Helper processes, for work that can crash or that needs a core of its own."""
