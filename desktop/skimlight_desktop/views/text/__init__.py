"""The Text view: a document set afresh for reading."""
