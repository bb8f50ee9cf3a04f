"""What Qt saves of a window's or a splitter's layout, as text that the store takes."""

from PySide6.QtCore import QByteArray


def to_text(state: QByteArray) -> str:
    return bytes(state.data()).hex()


def from_text(text: str) -> QByteArray:
    return QByteArray.fromHex(text.encode())
