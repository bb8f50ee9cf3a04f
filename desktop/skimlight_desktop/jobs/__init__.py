"""The work that runs off the window's thread: finding, reading and ranking."""
