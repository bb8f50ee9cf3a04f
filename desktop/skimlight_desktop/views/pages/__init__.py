"""The Pages view: a PDF as it was printed."""
