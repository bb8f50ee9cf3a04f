"""The Graph view: sentences joined by similarity, and the spread of their scores."""
