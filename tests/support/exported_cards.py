"""Made-up cards as a golf app exports them, with or without its ordinary extra columns."""

from random import Random

from domain.golf import Hole
from tests.support.generated_cards import LENGTHS

OTHER_NAMES = {"White": "Back", "Yellow": "Members", "Blue": "Middle", "Red": "Forward"}
EXTRAS = ["id", "carry", "elevation", "latitude", "second name", "scores"]


class ExportedCard:
    """`flags` name one of its tees, and `holes` are the right course for them."""

    def __init__(self, seed):
        self.seed = seed
        dice = Random(seed)
        is_by_row = dice.random() < 0.7  # a row for each hole and tee
        number_heading = dice.choice(["Hole", "hole_number", "No", "#", "Hål", None])
        first, count = dice.choice([(1, 18), (1, 9), (10, 9), (1, 6)])
        numbers = range(first, first + count) if number_heading else range(1, count + 1)
        pars = [dice.choice([3, 4, 4, 5]) for _ in numbers]
        longest = [dice.randint(*LENGTHS[par]) for par in pars]
        step = dice.choice([0, 12, 12, 12])  # two tees may be equally long
        names = dice.sample(list(OTHER_NAMES), dice.randint(1, 3))
        lengths = {name: [n - step * order for n in longest] for order, name in enumerate(names)}
        tee = dice.choice(names)
        self.holes = tuple(map(Hole, numbers, pars, lengths[tee]))
        self.flags = {"tee": tee.lower(), "unit": "metres"}

        if is_by_row:
            self._rows = [(hole, name) for name in names for hole in range(count)]
            if dice.random() < 0.5:
                self._rows.sort(key=lambda row: row[0])
            heading = dice.choice(["Length", "Distance (m)", "Metres", "length_m", "m"])
            tees = {
                dice.choice(["Tee", "tee_name", "Colour"]): [name for _, name in self._rows],
                heading: [lengths[name][hole] for hole, name in self._rows],
            }
        else:
            self._rows = [(hole, tee) for hole in range(count)]
            unit = dice.choice(["", " m", " (m)"])
            tees = {name + unit: cells for name, cells in lengths.items()}
            if len(names) == 1 and dice.random() < 0.5:
                del self.flags["tee"]
        self._pars = [pars[hole] for hole, _ in self._rows]
        self._lengths = [lengths[name][hole] for hole, name in self._rows]
        self._columns = [("Par", self._pars), *tees.items()]
        dice.shuffle(self._columns)
        if number_heading:
            self._columns.insert(0, (number_heading, [numbers[hole] for hole, _ in self._rows]))

    def saved(self, *extras):
        dice = Random(f"{self.seed} {extras}")
        columns = list(self._columns)
        for extra in extras:
            where = dice.choice([0, len(columns), dice.randint(0, len(columns))])
            columns.insert(where, self._extra(extra, dice))
        rows = zip(*([heading, *cells] for heading, cells in columns), strict=True)
        return "".join(",".join(map(str, row)) + "\n" for row in rows)

    def _extra(self, kind, dice):
        holes = [hole for hole, _ in self._rows]
        match kind:
            case "id":
                start = dice.choice([1, 1, 41, 230, 1001])
                return "id", range(start, start + len(holes))
            case "carry":
                least = dice.uniform(0.2, 1)
                carries = [round(length * dice.uniform(least, 1)) for length in self._lengths]
                return dice.choice(["Carry", "Carry (m)", "To green front (m)"]), carries
            case "elevation":
                heights = [dice.randint(60, 130) for _ in self.holes]
                return dice.choice(["Elevation", "Elevation (m)"]), [heights[n] for n in holes]
            case "latitude":
                return "lat", [f"59.{3300 + 7 * hole}" for hole in holes]
            case "second name":
                return dice.choice(["tee_color", "Name"]), [OTHER_NAMES[n] for _, n in self._rows]
            case "scores":
                return "Anna", [par + dice.randint(0, 2) for par in self._pars]
