from collections.abc import Iterator, Sequence
from itertools import groupby

from adapters.phrases import counted
from adapters.presenters.blocks import Block, Lines, Span, Table, Tone, row_of
from adapters.presenters.wording.names import PAR, ROLF_CLAIMS, SCORECARD, player_name
from adapters.presenters.wording.terms import tone_for_turn
from application.ports import ROLF
from domain.golf.round import PlayedHole, Round, Totals

NINE = 9
EVEN = "E"
Column = list[Span]


def scorecard(round_: Round) -> Iterator[Block]:
    if round_.holes:
        yield _card(round_)
    yield Lines(list(_notes(round_)))


def _card(round_: Round) -> Table:
    labels = row_of(SCORECARD, PAR, player_name(round_.player), ROLF, ROLF_CLAIMS)
    out, back = _halves(round_.holes)

    def half(heading: str, holes: list[PlayedHole]) -> list[Column]:
        # The shorter half is padded, so that In stands under Out.
        blanks = [[Span("")] * len(labels)] * (max(len(out), len(back)) - len(holes))
        return [labels, *map(_hole, holes), *blanks, _sum(heading, holes)]

    parts = [half("Out" if back else "Total", out)]
    if back:
        parts.append([*half("In", back), _sum("Total", round_.holes)])
    aligns = "<" + ">" * (len(parts[-1]) - 2) + "<"
    return Table([list(zip(*columns, strict=True)) for columns in parts], aligns)


def _halves(holes: list[PlayedHole]) -> tuple[list[PlayedHole], list[PlayedHole]]:
    """Split where the other nine begins, as a hole may be closed, or else after nine holes."""
    nines = [(played.hole.number - 1) // NINE for played in holes]
    first = NINE
    if len(holes) > NINE and [nine for nine, _ in groupby(nines)] in ([0, 1], [1, 0]):
        first = nines.count(nines[0])
    return holes[:first], holes[first:]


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
