"""Signs that a column, such as Gender, is what makes a table's holes come twice."""

from collections import Counter
from collections.abc import Sequence

from adapters.phrases import listed, quoted
from adapters.sources.club_card.cells.men_and_women import MEN, WOMEN, men_and_women_in
from adapters.sources.club_card.cells.par_headings import is_index_or_par
from adapters.sources.club_card.cells.words_and_figures import leading_figure, words_in
from adapters.sources.club_card.choosing.proposal import Proposal
from adapters.sources.club_card.choosing.questions import Question
from adapters.sources.club_card.layout.columns import Column
from adapters.sources.schemas import MOST_HOLES


def about_repeated_holes(proposal: Proposal) -> list[Question]:
    """Names the column that tells the rows apart. A repeat without one is refused later.

    Hole,Gender,Par,m
    1,Men,4,320
    1,Women,5,320
    """
    hole_rows = proposal.hole_rows
    numbers = {y: hole_rows.numbering.number_of(y) for y in hole_rows.positions}
    counts = Counter(number for number in numbers.values() if number is not None)
    number, times = counts.most_common(1)[0] if counts else (None, 0)
    if times < 2:
        return []
    lengths = {column.place for column in proposal.length_columns}
    others = [column for column in hole_rows.table if column.place not in lengths]
    telling = [column for column in others if _tells_apart(column, numbers, times)]
    if not telling:
        return []
    column = max(telling, key=lambda each: any(words_in(each.cells[y]) for y in numbers))
    cells = [column.cells[y] for y in numbers if numbers[y] == number]
    if _is_two_laps(proposal) and not _is_about_gender(column.heading, cells):
        return []
    how_often = "twice" if times == 2 else f"{times:,} times"
    values = listed(map(quoted, cells[:2]))
    cause = f"hole {number} comes {how_often}, with {values} under {quoted(column.heading)}"
    return [Question(cause, "Keep one row for each hole, and delete the others.")]


def goes_round_twice(holes: Sequence[tuple[int | None, ...]]) -> bool:
    """Whether the second half repeats the first. Each hole is its number, par and length."""
    half = len(holes) // 2
    return holes[:half] == holes[half:]


def _tells_apart(column: Column, numbers: dict[int, int | None], times: int) -> bool:
    """With hardly more values than a hole has rows, unlike an id or a player's scores."""
    if not column.heading or is_index_or_par(column.heading):
        return False
    has_few_values = len({column.cells[y] for y in numbers}) <= min(times + 1, len(numbers) - 1)
    different_rows = {(number, column.cells[y]) for y, number in numbers.items()}
    return has_few_values and len(different_rows) == len(numbers)


def _is_about_gender(heading: str, cells: list[str]) -> bool:
    has_both = set(men_and_women_in(" ".join(cells))) == {MEN, WOMEN}
    return has_both or words_in(heading) in (("gender",), ("sex",))


def _is_two_laps(proposal: Proposal) -> bool:
    hole_rows = proposal.hole_rows
    columns = [hole_rows.par, *proposal.length_columns[:1]]
    holes = [
        (hole_rows.numbering.number_of(y), *(leading_figure(column.cells[y]) for column in columns))
        for y in hole_rows.positions
    ]
    return len(holes) <= MOST_HOLES and goes_round_twice(holes)
