"""The `tilings` command: answers go to stdout; notes, progress and errors to stderr."""

import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread

from tilings.budget import GaveUp
from tilings.cli.arguments import parse_arguments
from tilings.cli.console import BAD_INPUT, FAULT, GAVE_UP, INTERRUPTED, PIPE_CLOSED, note
from tilings.errors import TilingsError


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """Treat a request to end as Ctrl-C is, so that a list is closed and no scratch file is left."""

    def stop(number: int, frame: object) -> None:
        raise KeyboardInterrupt(128 + number)

    requests = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    taken = [each for each in requests if signal.getsignal(each) == signal.SIG_DFL]  # nohup ignores one
    with ExitStack() as stack:
        for each in taken if current_thread() is main_thread() else ():
            stack.callback(signal.signal, each, signal.signal(each, stop))
        yield


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page with no box-drawing characters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        with _stopping_cleanly():
            status: int = arguments.run(arguments)
        sys.stdout.flush()
    except TilingsError as error:
        note(str(error))
        return GAVE_UP if isinstance(error, GaveUp) else BAD_INPUT
    except MemoryError:
        note("gave up when the machine ran out of memory. Try a smaller board.")
        return GAVE_UP
    except KeyboardInterrupt as stop:
        note("stopped")
        return int(stop.args[0]) if stop.args else INTERRUPTED
    except OSError as error:
        # Python flushes stdout again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        note(f"cannot go on: {error}")
        return BAD_INPUT
    except Exception as error:
        if os.environ.get("TILINGS_DEBUG"):
            raise
        note(f"internal fault, please report it: {error!r}. Set TILINGS_DEBUG=1 to see where.")
        return FAULT
    return status
