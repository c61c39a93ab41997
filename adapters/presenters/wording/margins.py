"""The histogram of winning and losing margins."""

from collections import Counter
from math import ceil

from adapters.presenters.blocks import Bar, Histogram
from application.ports import ROLF
from domain.golf import Winner
from domain.golf.odds import Odds

COUNTS = ("Honest card", f"{ROLF}'s card")
OUTCOMES = {Winner.PLAYER: "Win", Winner.DRAW: "Draw", Winner.OPPONENT: "Loss"}
ABOUT_SO_MANY_BARS = 18
NEARLY_EMPTY = 0.01  # a tail with less than this share of the rounds is one row


def histogram(odds: Odds) -> Histogram:
    seen = [0, *odds.margins, *odds.claimed_margins]
    size = ceil((max(seen) - min(seen)) / ABOUT_SO_MANY_BARS) or 1

    def band_of(margin: int) -> int:
        """Counted outward from the draw, so that no band mixes wins, draws and losses."""
        return ceil(margin / size) if margin > 0 else margin // size

    columns = [Counter[int](), Counter[int]()]
    for column, margins in zip(columns, (odds.margins, odds.claimed_margins), strict=True):
        for margin, count in margins.items():
            column[band_of(margin)] += count
    top = _last_band(columns, outward=1)
    bottom = _last_band(columns, outward=-1)
    rows = []
    for band in range(top, bottom - 1, -1):
        held = {each for c in columns for each in c if min(top, max(bottom, each)) == band}
        shares = [sum(column[each] for each in held) / odds.rounds for column in columns]
        rows.append((_band(band, size, or_more=bool(held - {band})), shares))
    tallest = max(share for _, shares in rows for share in shares)
    bars = [(label, [Bar(s / tallest, _share(s)) for s in shares]) for label, shares in rows]
    return Histogram(("Margin", *COUNTS), bars)


def _last_band(columns: list[Counter[int]], outward: int) -> int:
    """The outermost band shown on one side of the draw. It includes all bands beyond it."""
    farthest = max(0, *(band * outward for column in columns for band in column))
    for steps in range(1, farthest):
        tails = (sum(c[band] for band in c if band * outward >= steps) / c.total() for c in columns)
        if max(tails) < NEARLY_EMPTY:
            return steps * outward
    return farthest * outward


def _band(band: int, size: int, or_more: bool) -> str:
    outcome, most = OUTCOMES[Winner.by(band)], abs(band) * size
    least = most - size + 1
    if band == 0:
        return outcome
    if or_more:
        return f"{outcome} by {least}+"
    return f"{outcome} by {most}" if size == 1 else f"{outcome} by {least}–{most}"


def _share(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"
