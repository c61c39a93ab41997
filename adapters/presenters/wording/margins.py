"""The histogram of winning and losing margins."""

from collections import Counter
from math import ceil, floor

from adapters.presenters.blocks import Bar, Histogram
from domain.golf import ROLF, Winner
from domain.golf.odds import Odds

COUNTS = ("Honest card", f"{ROLF}'s card")
OUTCOMES = {Winner.PLAYER: "Win", Winner.DRAW: "Draw", Winner.OPPONENT: "Loss"}
ABOUT_SO_MANY_BARS = 18
NEARLY_EMPTY = 0.01  # a tail with less than this share of the rounds is one row


def histogram(odds: Odds) -> Histogram:
    """Margins are grouped in bands. Band 0 is the draw, and those above it are wins."""
    seen = [0, *odds.margins, *odds.claimed_margins]
    size = max(1, ceil((max(seen) - min(seen)) / ABOUT_SO_MANY_BARS))
    columns = [_in_bands(margins, size) for margins in (odds.margins, odds.claimed_margins)]
    filled = {band for column in columns for band in column}
    top = _last_band(columns, outward=1)
    bottom = _last_band(columns, outward=-1)

    def shown_as(band: int) -> int:
        return min(top, max(bottom, band))

    rows = []
    for band in range(top, bottom - 1, -1):
        held = [each for each in filled if shown_as(each) == band]
        shares = [sum(column[each] for each in held) / odds.rounds for column in columns]
        rows.append((_band(band, size, or_more=any(each != band for each in held)), shares))
    tallest = max(share for _, shares in rows for share in shares)

    def bars(shares: list[float]) -> list[Bar]:
        return [Bar(share / tallest, _share(share)) for share in shares]

    return Histogram(("Margin", *COUNTS), [(label, bars(shares)) for label, shares in rows])


def _in_bands(margins: Counter[int], size: int) -> Counter[int]:
    """Counted outward from the draw, so that no band mixes wins, draws and losses."""
    bands = Counter[int]()
    for margin, count in margins.items():
        band = ceil(margin / size) if margin > 0 else floor(margin / size)
        bands[band] += count
    return bands


def _last_band(columns: list[Counter[int]], outward: int) -> int:
    """The outermost band shown on one side of the draw. It includes all bands beyond it."""

    def share_from(steps: int, column: Counter[int]) -> float:
        rounds = sum(count for band, count in column.items() if band * outward >= steps)
        return rounds / column.total()

    farthest = max(0, *(band * outward for column in columns for band in column))
    for steps in range(1, farthest):
        if all(share_from(steps, column) < NEARLY_EMPTY for column in columns):
            return steps * outward
    return farthest * outward


def _band(band: int, size: int, or_more: bool) -> str:
    outcome = OUTCOMES[Winner.by(band)]
    most = abs(band) * size
    least = most - size + 1
    if band == 0:
        return outcome
    if or_more:
        return f"{outcome} by {least}+"
    return f"{outcome} by {most}" if size == 1 else f"{outcome} by {least}–{most}"


def _share(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"
