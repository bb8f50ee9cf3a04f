"""`skimlight-cli`: summaries without a window."""

import gc
import os
import signal
import sys


def main() -> int:
    """Set up the process, and run the call that started it."""
    # The products are sparse or small: BLAS threads would only spin on the cores that read PDFs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    bytes(30_000_000)  # once glibc has freed so large a block, it reuses memory instead of fetching it anew
    sys.setswitchinterval(0.0003)  # threads that feed helpers or work on arrays wait less for their turn
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that drafts are removed
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: PTH123, SIM115 (the caller closed it)
        stream.reconfigure(encoding="utf-8", errors="replace")
        setattr(sys, name, stream)
    try:
        from skimlight.helpers.pool import start_spare

        start_spare("skimlight.reading")
        from skimlight.cli.command import run  # here, so that an early Ctrl-C is as quiet as a late one

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    gc.freeze()  # spares the interpreter a last search through objects that are about to go anyway
    return status
