"""Bytes into text."""

import chardet

from skimlight.errors import ReadError


def decode(data: bytes) -> str:
    """Text in any common encoding. A byte order mark, or a page's own declaration, is followed."""
    # Mainframe and DOS code pages are rare enough that a guess at one is more often wrong than right.
    eras = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO | chardet.EncodingEra.LEGACY_MAC
    found = chardet.detect(
        data, max_bytes=len(data) or 1, encoding_era=eras, prefer_superset=True, compat_names=False
    )
    if found["encoding"] is None:
        raise ReadError("It holds binary data, not text.")
    return data.decode(found["encoding"], errors="replace")
