"""Writes a file atomically, so that a failed write leaves the old content intact."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os.path import realpath, samestat
from pathlib import Path

STDIN, STDOUT, STDERR = range(3)


def same_file(path: Path, other: Path | int) -> bool:
    """Whether a regular file is also the other, which may be a link or an open descriptor."""
    with suppress(OSError, ValueError):
        theirs = os.fstat(other) if isinstance(other, int) else other.stat()
        return path.is_file() and samestat(path.stat(), theirs)
    return False


def save(path: Path, text: str) -> None:
    if _is_stream(path):
        with path.open("a", encoding="utf-8") as stream:
            stream.write(text)
        return
    # Written to a temporary file and then renamed, in case the disk fills up.
    with _draft_for(path) as draft:
        draft.write_text(text, encoding="utf-8")
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(realpath(path))


def rehearse(path: Path) -> None:
    """Raises OSError if `save` could not write here. Changes nothing."""
    if not _is_stream(path):
        with _draft_for(path) as draft:
            draft.touch()


def is_held_open(path: Path, error: OSError) -> bool:
    """Windows denies access to a writable file while another program has it open."""
    denied = sys.platform == "win32" and isinstance(error, PermissionError)
    return denied and os.access(path, os.W_OK) and path.is_file()


def _is_stream(path: Path) -> bool:
    """A device, a pipe, or a file that the shell has opened for this run."""
    opened = same_file(path, STDERR) or realpath(path.parent) == realpath("/dev/fd")
    return opened or (path.exists() and not path.is_file() and not path.is_dir())


@contextmanager
def _draft_for(path: Path) -> Iterator[Path]:
    if path.is_dir():
        raise OSError(errno.EISDIR, "Is a directory")
    if path.exists() and not os.access(path, os.W_OK):  # a move would replace it all the same
        raise OSError(errno.EACCES, "Permission denied")
    draft = Path(realpath(path)).with_name(f".uncle-rolf-{os.getpid()}.tmp")
    try:
        yield draft
    finally:
        draft.unlink(missing_ok=True)
