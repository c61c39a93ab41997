from typing import NamedTuple


class Flags(NamedTuple):
    """The values of --tee, --unit and --par, or None where one is not given."""

    tee: str | None = None
    unit: str | None = None
    par: str | None = None
