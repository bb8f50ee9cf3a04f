"""Faults whose message is written for the person who meets them."""


class SkimlightError(Exception):
    """Names the cause in a sentence or two. Whoever shows it adds the file's name."""


class ReadError(SkimlightError):
    """A file could not be made into a document."""


class PasswordError(ReadError):
    """A locked PDF needs a password, or another one than was given."""


class LimitError(SkimlightError):
    """The input is past a stated limit."""


class ExportError(SkimlightError):
    """A summary could not be written."""
