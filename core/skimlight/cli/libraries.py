"""A quicker start for the command line's own process."""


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
