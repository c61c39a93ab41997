from collections.abc import Iterator, Sequence
from itertools import groupby

from adapters.phrases import counted
from adapters.presenters.blocks import Block, Lines, Span, Table, Tone, row_of
from adapters.presenters.wording.names import PAR, ROLF_CLAIMS, SCORECARD, player_name
from adapters.presenters.wording.terms import tone_for_turn
from domain.golf import ROLF
from domain.golf.round import PlayedHole, Round, Totals

NINE = 9
OUT, IN, TOTAL = "Out", "In", "Total"
EVEN = "E"
Column = list[Span]
Halves = dict[str, list[PlayedHole]]  # by the heading of their sum, in the order played


def scorecard(round_: Round) -> Iterator[Block]:
    if round_.holes:
        yield _card(round_)
    yield Lines(list(_notes(round_)))


def _card(round_: Round) -> Table:
    labels = row_of(SCORECARD, PAR, player_name(round_.player), ROLF, ROLF_CLAIMS)
    halves = _halves(round_.holes)
    longest = max(len(holes) for holes in halves.values())
    parts = []
    for heading, holes in halves.items():
        # The shorter half is padded, so that one sum stands under the other.
        blanks = [[Span("")] * len(labels)] * (longest - len(holes))
        parts.append([labels, *map(_hole, holes), *blanks, _sum(heading, holes)])
    if len(parts) > 1:
        parts[-1].append(_sum(TOTAL, round_.holes))
    aligns = "<" + ">" * (len(parts[-1]) - 2) + "<"
    return Table([list(zip(*columns, strict=True)) for columns in parts], aligns)


def _halves(holes: list[PlayedHole]) -> Halves:
    """Up to nine holes stay together."""
    if len(holes) <= NINE:
        return {TOTAL: holes}
    for halves in (_by_number(holes), _by_restart(holes)):
        if halves and all(len(half) <= NINE for half in halves.values()):
            return halves
    return {OUT: holes[:NINE], IN: holes[NINE:]}


def _by_number(holes: list[PlayedHole]) -> Halves | None:
    """If the holes are one run within 1 to 9 and one within 10 to 18, in either order."""
    runs = [(heading, list(run)) for heading, run in groupby(holes, key=_nine_of)]
    return dict(runs) if sorted(heading for heading, _ in runs) == sorted([OUT, IN]) else None


def _by_restart(holes: list[PlayedHole]) -> Halves | None:
    """If the numbers start again, once."""
    numbers = [played.hole.number for played in holes]
    restarts = [count for count in range(1, len(holes)) if numbers[count] <= numbers[count - 1]]
    if len(restarts) != 1:
        return None
    return {OUT: holes[: restarts[0]], IN: holes[restarts[0] :]}


def _nine_of(played: PlayedHole) -> str:
    """Empty for a hole outside 1 to 18."""
    number = played.hole.number
    if 1 <= number <= NINE:
        return OUT
    return IN if NINE < number <= 2 * NINE else ""


def _hole(played: PlayedHole) -> Column:
    hole, rolf = played.hole, played.opponent
    return [
        *row_of(hole.number, hole.par),
        *(Span(str(turn.strokes), tone_for_turn(hole, turn)) for turn in (played.player, rolf)),
        Span(str(rolf.claimed), Tone.PLAIN if rolf.claim_is_true else Tone.SHAVED),
    ]


def _sum(heading: str, holes: Sequence[PlayedHole]) -> Column:
    totals = Totals.over(holes)
    return row_of(heading, totals.par, totals.player, totals.opponent, totals.opponent_claims)


def _notes(round_: Round) -> Iterator[str]:
    totals = round_.totals
    if round_.rain:
        yield f"{len(round_.holes)} of {counted(len(round_.course.holes), 'hole')} played."
    if round_.holes:
        yours, his = (_signed(total - totals.par) for total in (totals.player, totals.opponent))
        yield f"Against par: {player_name(round_.player)} {yours}, {ROLF} {his}."


def _signed(over_par: int) -> str:
    return f"{over_par:+}" if over_par else EVEN
