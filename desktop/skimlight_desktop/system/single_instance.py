"""One Skimlight for each user. A second launch hands its files to the first."""

from __future__ import annotations

import contextlib
import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, Signal

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 8.0
_TAKEN = b"\n"


class SingleInstance(QObject):
    received = Signal(object)
    """Carries a list of paths, which may be empty."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        # The socket's name is random and lies in a private folder, so no other user can pose as us.
        self._address = folder / "socket-name"
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)  # it is stale when its process is gone, never by age
        self._server: QLocalServer | None = None

    def claim(self, paths: Sequence[Path], patience: float = _PATIENCE_SECONDS) -> bool:
        """True if this is the only instance, and False once the other one has taken the paths.

        Raises TimeoutError if that neither answers nor quits.
        """
        with contextlib.suppress(OSError):  # the store tells the user of a folder that can't be written
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        deadline = time.monotonic() + patience
        while not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            if self._hand_over(paths, round(left * 1000)):
                return False
            time.sleep(0.05)
        return True

    def stop_listening(self) -> None:
        """A launch from now on waits for the lock, and starts afresh."""
        if self._server:
            self._server.close()

    def release(self) -> None:
        self.stop_listening()
        self._lock.unlock()

    def listen(self) -> None:
        """A second launch keeps trying meanwhile, so this can wait until the window is up."""
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        with contextlib.suppress(OSError, UnicodeError):
            QLocalServer.removeServer(self._address.read_text("ascii"))  # left by a kill
        with contextlib.suppress(OSError):
            name = f"skimlight-{uuid4().hex}"
            self._server.listen(name)
            self._address.write_text(name, "ascii")

    def _hand_over(self, paths: Sequence[Path], milliseconds: int) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        with contextlib.suppress(OSError, UnicodeError):
            socket.connectToServer(self._address.read_text("ascii"))
        if not socket.waitForConnected(milliseconds):
            return False
        socket.write(json.dumps([str(path) for path in paths]).encode() + b"\n")
        return socket.waitForReadyRead(milliseconds)

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            socket.disconnected.connect(socket.deleteLater)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            names = json.loads(bytes(socket.readLine().data()))
            socket.write(_TAKEN)
            socket.flush()
            self.received.emit([Path(name) for name in names])
