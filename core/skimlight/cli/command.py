"""One call, from its words to its exit status."""

from collections.abc import Sequence
from contextlib import closing

from skimlight.cli.arguments import parse
from skimlight.cli.batch import Batch
from skimlight.cli.output import deliver
from skimlight.cli.terminal import Terminal


def run(words: Sequence[str]) -> int:
    call, terminal = parse(words), Terminal()
    try:
        with closing(Batch(call, terminal)) as batch:
            deliver(batch, call, terminal)
    except BrokenPipeError:
        pass  # the reader, such as `head`, has all that it wants
    except Exception as error:
        terminal.fail("", error)
    finally:
        terminal.clear()
    return int(terminal.failed)
