"""Languages, sentences and terms."""
