"""Where the summary is steered: the toolbar and the Advanced pane."""
