"""A quicker start for the command line's own process."""

from skimlight.options import Settings


def load_scipy() -> None:
    """Import SciPy's sparse arrays in a third of the usual time.

    They touch every name that NumPy lists, which loads its Fortran tools, its test kit and more.
    So, for that moment, NumPy lists only what it has loaded. A library must not do this to its host.
    """
    import numpy

    names = vars(numpy)
    listings = {key: names[key] for key in ("__all__", "__dir__")}
    loaded = [name for name in numpy.__all__ if name in names]
    names.update(__all__=loaded, __dir__=lambda: loaded)
    try:
        import scipy.sparse  # noqa: F401
    finally:
        names.update(listings)


def rehearse(settings: Settings) -> None:
    """Use a wait to load and compile what ranking would otherwise fetch on first use."""
    from skimlight.api import Block, Document, analyze, rank

    sample = Document((Block("A lock lifts boats. The lock lifts them up."),))
    _ = rank(analyze(sample), settings).keyphrases
