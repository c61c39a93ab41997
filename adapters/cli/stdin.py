import sys

from adapters.cli.exit_codes import UsageError

MOST_BYTES = 64 * 1024


def piped_text() -> str | None:
    """What is piped in, or None if reading would wait for someone to type."""
    if sys.stdin is None or sys.stdin.isatty():
        return None
    try:
        data = sys.stdin.buffer.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise UsageError("The input is too long.")
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError("The input is not UTF-8 text.") from None
    except OSError as error:
        raise UsageError(f"Cannot read the input: {error.strerror}.") from None
