"""The reader and the summary pane: they draw what lies on the Desk, and send wishes through it."""
