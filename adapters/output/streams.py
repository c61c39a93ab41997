"""Where results and messages go."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, TypeGuard

from adapters.output.saving import STDOUT, is_held_open, rehearse, same_file, save
from adapters.output.wrapping import wrapped
from adapters.phrases import plain
from adapters.redaction import redacted
from application.ports import OutputError

DASH = "-"  # as a file's name, it means stdout
USUAL_COLUMNS = 80  # for a terminal that gives its width as 0


class Output:
    """Stdout, or a file if one is named."""

    def __init__(self, file: str | None = None) -> None:
        is_stdout = not file or file == DASH or same_file(Path(file), STDOUT)
        self._file = None if is_stdout else file

    @property
    def shows_colour(self) -> bool:
        unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        if self._file or unwanted or not is_terminal(sys.stdout):
            return False
        if sys.platform == "win32":
            from rich.console import detect_legacy_windows

            return not detect_legacy_windows()  # which would print the colour codes
        return True

    @property
    def columns(self) -> int | None:
        """The terminal's width, or None for a pipe or a file."""
        return None if self._file else _columns(sys.stdout)

    def check(self) -> None:
        """Fails at once if the file cannot be written, rather than after the work."""
        if self._file:
            with self._explained():
                if os.path.basename(self._file) in ("", os.curdir, os.pardir):
                    raise OSError(errno.EISDIR, "it names a folder, and -o needs a file")
                rehearse(Path(self._file))

    def write(self, text: str) -> None:
        with self._explained():
            if self._file:
                save(Path(self._file), text)
            else:
                _print(sys.stdout, text)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if not self._reader_left(error):
                raise OutputError(*self._lines_about(error)) from None

    def _reader_left(self, error: OSError) -> bool:
        """A reader such as `head` may close the pipe early. Windows reports that as EINVAL."""
        on_windows = sys.platform == "win32" and not self._file and error.errno == errno.EINVAL
        return on_windows or isinstance(error, BrokenPipeError)

    def _lines_about(self, error: OSError) -> list[str]:
        cannot = f"Cannot write to {redacted(self._file or 'standard output')}"
        if self._file and is_held_open(Path(self._file), error):
            advice = "Close it there and try again, or give -o another file."
            return [f"{cannot}: access is denied, as another program has it open.", advice]
        return [f"{cannot}: {error.strerror}."]


def is_terminal(stream: TextIO | None) -> TypeGuard[TextIO]:
    return stream is not None and stream.isatty()


def tell(*lines: str) -> None:
    with suppress(OSError):  # if stderr fails, there is nowhere to report it
        columns = _columns(sys.stderr)
        rows = (row for line in lines for row in wrapped(plain(line), columns, hang=4))
        _print(sys.stderr, "".join(f"{row}\n" for row in rows))


def _columns(stream: TextIO | None) -> int | None:
    if not is_terminal(stream):
        return None
    with suppress(OSError, ValueError):
        return os.get_terminal_size(stream.fileno()).columns or USUAL_COLUMNS
    return None  # on Windows, NUL claims to be a terminal but has no size


def _print(stream: TextIO | None, text: str) -> None:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    if isinstance(getattr(stream, "buffer", None), io.RawIOBase):
        # Unbuffered, Python would drop the rest of a write that is cut short.
        stream = os.fdopen(stream.fileno(), "w", closefd=False)
    try:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes once more at exit, and would then print an error and exit with 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
