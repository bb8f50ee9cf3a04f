"""`skimlight-cli`: summaries without a window."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing

from skimlight.cli.arguments import parse
from skimlight.cli.batch import Batch
from skimlight.cli.output import deliver
from skimlight.cli.terminal import Terminal


def main() -> int:
    """Set up the process, and run the call that started it."""
    # The products are sparse or small: BLAS threads would only spin on the cores that read PDFs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    sys.setswitchinterval(0.001)  # the threads that feed the PDF helpers wait less for their turn
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that drafts are removed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    status = run(sys.argv[1:])
    gc.freeze()  # spares the interpreter a last search through objects that are about to go anyway
    return status


def run(words: Sequence[str]) -> int:
    """The exit status for a call."""
    call, terminal = parse(words), Terminal()
    try:
        with closing(Batch(call, terminal)) as batch:
            deliver(batch, call, terminal)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        pass  # the reader, such as `head`, has all that it wants
    except Exception as error:
        terminal.fail("", error)
    finally:
        terminal.clear()
    return int(terminal.failed)
