"""Where results and messages go."""

import errno
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from adapters.text import plain
from application.ports import OutputError


class Output:
    """Stdout, or a file if one is named."""

    def __init__(self, file: str | None = None) -> None:
        self._file = file

    @property
    def shows_colour(self) -> bool:
        unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        if self._file or unwanted or not is_terminal(sys.stdout):
            return False
        if sys.platform == "win32":
            from rich.console import detect_legacy_windows

            return not detect_legacy_windows()  # which would print the colour codes
        return True

    def write(self, text: str) -> None:
        try:
            if self._file:
                _save(Path(self._file), text)
            else:
                _print(sys.stdout, text)
        except BrokenPipeError:
            pass  # the reader has all that it wants
        except OSError as error:
            place = self._file or "standard output"
            raise OutputError(f"Cannot write to {place}: {error.strerror}.") from None


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def tell(*lines: str) -> None:
    with suppress(OSError):  # there is nowhere left to complain
        _print(sys.stderr, "".join(f"{plain(line)}\n" for line in lines))


def _print(stream: TextIO | None, text: str) -> None:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    try:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
        stream.write(text)
        stream.flush()
    except OSError:
        # Python flushes once more at exit, and would fail there with noise and code 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def _save(path: Path, text: str) -> None:
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        path.write_text(text, encoding="utf-8")  # a device or a pipe, or else this says why not
        return
    # Written aside and then moved, so that a full disk leaves the old file whole.
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".uncle-rolf-{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
