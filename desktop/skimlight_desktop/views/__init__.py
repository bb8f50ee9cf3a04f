"""The reader and the summary pane: they draw what lies on the Desk, and send wishes through it.

The two panes load the modules that need NumPy only when the first summary arrives.
"""
