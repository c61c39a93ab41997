"""Made-up club cards in the shapes that real ones have, each with its right answer."""

from itertools import zip_longest
from random import Random

from domain.golf import Hole

LAYOUTS = [(way, nines) for way in ("down", "across") for nines in ("one", "stacked", "beside")]
LENGTHS = {3: (90, 230), 4: (240, 440), 5: (430, 600)}
METRES = ["Metres", "Length (m)", "Gul meter", "white_meters", "WHITE (M)", "Yellow\nmetre"]
YARDS = ["Yards", "White yards:", "Yardage", "Blue (yds)", "yd", "Back yard", "White yards (M)"]
TITLES = [
    ["Björkängens GK"],
    ["Yards Creek GC", "", "", "Par", 72],
    ["Par 72", "Slope", 128],
    ["Heron Marsh\n12 Dune Road, Northend"],
    ["Course par", 71],
]
FOOTNOTES = [["Please replace divots"], ["Out of bounds on holes 3, 4, 12"], ["Tel 08 123 456"]]
JOTTINGS = [
    ["3 ball", "3:45"],
    ["14/05/2026", "09:48"],
    ["Handicap", 4],
    ["Tee time", "10:05", 3],
    ["1.", "Out of bounds is beyond white stakes"],
    ["2nd", "Anna"],
    ["5 under par"],
]
# These would be a mistyped hole on a card that is not whole.
RESULTS = [["Anna", 78, 5, 73], ["Extra", 4, 300], [2026, 4]]
RATINGS = [("Slope", 128), ("Rating", 71.3), ("CR/Slope", "69.5/125"), ("SSS", 70)]
NOTES = ["", "", "Short par 4", "An easy par", "Dogleg left\nLay up, 150 out", "Water; sand"]


class ClubCard:
    def __init__(self, seed, way, nines, label=None, closed=None, tee=None):
        self.label = label
        self.dice = dice = Random(seed)
        self.way, self.has_moved_headings = way, False
        first, count = dice.choice([(1, 18), (1, 18), (1, 9), (10, 9), (1, 6), (7, 12)])
        self.unit = dice.choice(["metres", "yards"])
        self.tee = tee or dice.choice(METRES if self.unit == "metres" else YARDS)
        self.flags = {"tee": "back yard"} if self.tee == "Back yard" else {}  # which is not plain
        numbers = list(range(first, first + count))
        self.closed = numbers.pop(closed) if closed else None
        pars = [dice.choice([3, 4, 4, 5]) for _ in numbers]
        lengths = [dice.randint(*LENGTHS[par]) for par in pars]
        metres = lengths if self.unit == "metres" else [round(n * 0.9144) for n in lengths]
        self.holes = tuple(map(Hole, numbers, pars, metres))
        self.separator, self.end = dice.choice(",;\t"), dice.choice(["\n", "\r\n"])
        self.encoding = dice.choice(["utf-8", "utf-8-sig", "cp1252"])
        self.ratings = Random(seed).sample(RATINGS, seed % 3)
        self.rows = self._laid_out(self._columns(numbers, pars, lengths), way, nines)
        self._jot(Random(f"notes {seed}"), numbers)

    def _jot(self, dice, numbers):
        """Adds notes above and below, and marks the thousands in the sums."""
        notes = [*JOTTINGS, [numbers[1], "Preferred lies"]]
        above = dice.sample(notes + RESULTS * (len(numbers) == 18), dice.randint(0, 1))
        below = dice.sample(notes + RESULTS * (len(numbers) % 9 == 0), dice.randint(0, 2))
        mark = dice.choice(["", "", ",", " ", "\N{NO-BREAK SPACE}", "’"])
        rows = [[with_thousands(cell, mark) for cell in row] for row in self.rows]
        self.rows = [*above, *rows, *below]

    def _columns(self, numbers, pars, lengths):
        dice = self.dice
        extras = [
            ["Red", *(length - dice.randint(10, 45) for length in lengths)],
            ["48", *(length - 20 for length in lengths)],
            *([name, *dice.sample(range(1, 19), len(pars))] for name in ("Hcp (M)", "Hcp (W)")),
            ["Green depth (m)", *(dice.randint(18, 40) for _ in pars)],
            *([name, *(par + dice.randint(-1, 2) for par in pars)] for name in ("Åsa", "Bo M")),
            ["Marker", *[""] * len(pars)],
            ["Note", *(dice.choice(NOTES) for _ in pars)],
        ]
        columns = [
            [dice.choice(["Par", "PAR", "Par:", "Men's Par", "hole_par", "Par (M)"]), *pars],
            [self.tee, *lengths],
            *dice.sample(extras, dice.randint(0, 6)),
        ]
        dice.shuffle(columns)
        heading = dice.choice(["Hole", "Hole No.", "#", "Hål", "Hole:", ""])
        if self.label:
            return [[heading, *map(self.label.format, numbers)], *columns]
        return [[heading, *numbers], *columns]

    def _laid_out(self, columns, way, nines):
        dice = self.dice
        headings, *holes = map(list, zip(*columns, strict=True))
        front, back = holes[: (len(holes) + 1) // 2], holes[(len(holes) + 1) // 2 :]
        out, in_, total = dice.choice([("Out", "In", "Total"), ("Ut", "In", "Totalt"), ("",) * 3])
        blank = [""] * (len(headings) - 1)
        self.has_sums = bool(out)
        if out:
            front, back = (
                [*front, sum_of(out, front), ["INIT", *blank]],
                [*back, sum_of(in_, back), sum_of(total, holes), ["NET", *blank]],
            )
        back += self._ratings(headings)
        tables = [[headings, *front + back]]
        if nines != "one":
            tables = [[headings, *front], [headings, *back]]
        if way == "across":
            tables = [list(map(list, zip(*table, strict=True))) for table in tables]
        rows = tables[0]
        if nines == "stacked":
            rows = [*rows, dice.choice([[], ["Back nine"]]), *tables[1]]
        elif nines == "beside":
            gap, empty = dice.choice([[], [""]]), [""] * len(rows[0])
            rows = [[*a, *gap, *b] for a, b in zip_longest(*tables, fillvalue=empty)]
        titles = dice.sample(TITLES, dice.randint(0, 2))
        return [list(row) for row in [*titles, *rows, *dice.sample(FOOTNOTES, dice.randint(0, 1))]]

    def _ratings(self, headings):
        tees = (self.tee, "Red", "48")
        return [[name, *(n if h in tees else "" for h in headings[1:])] for name, n in self.ratings]

    def saved(self):
        return self._joined([[self._typed(cell) for cell in row] for row in self.rows])

    def spoilt(self):
        """Saved with one cell blanked, mistyped or opened with a quote."""
        rows = [[self._typed(cell) for cell in row] for row in self.rows]
        y, x = self.dice.choice([(y, x) for y, row in enumerate(rows) for x in range(len(row))])
        cell = rows[y][x]
        rows[y][x] = self.dice.choice(["", "x", "?", f"{cell}O", f'"{cell}', f"{cell}.5", "9999"])
        return self._joined(rows)

    def slipped(self):
        """Saved with one cell added or dropped, or one separator mistyped."""
        rows = [[self._typed(cell) for cell in row] for row in self.rows]
        y, x = self.dice.choice([(y, x) for y, row in enumerate(rows) for x in range(len(row))])
        self.has_moved_headings = self.way == "down" and self.tee in self.rows[y]
        cell, *following = pair = rows[y][x : x + 2]
        gap = self.dice.choice([gap for gap in " .,;/" if gap != self.separator])
        slips = [[cell, *pair], ["", *pair], following, [gap.join(pair)], [gap.join(pair)]]
        rows[y][x : x + 2] = self.dice.choice(slips)
        return self._joined(rows)

    def _typed(self, cell):
        return f'"{cell}"' if {self.separator, "\n"} & set(str(cell)) else str(cell)

    def _joined(self, rows):
        return "".join(self.separator.join(row) + self.end for row in rows).encode(self.encoding)


def with_thousands(cell, mark):
    return f"{cell:,}".replace(",", mark) if isinstance(cell, int) and cell > 999 else cell


def sum_of(label, holes):
    _, *columns = zip(*holes, strict=True)
    sums = (sum(cells) if isinstance(cells[0], int) else "" for cells in columns)
    return [label, *sums]


def card_with_choices(seed):
    """A card with several tees and Pars, in columns or in rows, whose two nines may not match."""
    dice = Random(seed)
    pars = [dice.choice([3, 4, 4, 5]) for _ in range(dice.choice([4, 9, 18]))]
    lengths = [dice.randint(*LENGTHS[par]) for par in pars]
    womens = [min(5, par + dice.choice([0, 0, 1])) for par in pars]
    pairs = list(zip(pars, womens, strict=True))
    par_columns = dice.choice(
        [
            [["Par", *pars]],
            [["Par", *pars], ["Ladies Par", *womens]],
            [["Men's Par", *pars], ["Par (W)", *womens]],
            [["Par", *(a if a == b else f"{a}/{b}" for a, b in pairs)]],
            [["Par", *pars], ["Ladies Par", *("" if a == b else b for a, b in pairs)]],
        ]
    )
    columns = [["Hole", *range(1, len(pars) + 1)], *par_columns]
    names = dice.sample(["White", "Red", "Red White", "Ladies", "M", "W", "58"], dice.randint(1, 3))
    units = ["", "", " m", " (M)", " yards"]
    tees = {name: [n - 15 * place for n in lengths] for place, name in enumerate(names)}
    if dice.random() < 0.2:
        columns.append(["Elevation (m)", *(dice.randint(90, 120) for _ in pars)])
    if dice.random() < 0.6:
        columns += [[name + dice.choice(units), *cells] for name, cells in tees.items()]
        headings, *rows = zip(*columns, strict=True)
        if dice.random() < 0.5:
            again = [each + dice.choice([""] * 9 + [" m", "x"]) for each in headings[2:]]
            rows.insert(len(rows) // 2, [*headings[:2], *again])
    else:
        headings, *holes = zip(*columns, strict=True)
        headings = [*headings, dice.choice(["Tee", "Set", "Course"]), dice.choice(["m", "Length"])]
        rows = [[*hole, name, tees[name][y]] for name in names for y, hole in enumerate(holes)]
        if dice.random() < 0.2:
            del rows[dice.randrange(len(rows))]
    return "\n".join(",".join(map(str, row)) for row in [headings, *rows])
