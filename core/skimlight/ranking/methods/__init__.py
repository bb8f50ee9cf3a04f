"""One module for each Method, named as its value. Each has a `score` function from Task to Outcome."""
