"""Made-up cards in several languages, whose shortest tee has the women's par."""

from random import Random

from domain.golf import Hole
from tests.support.generated_cards import LENGTHS

# The longest tee comes first.
TEES = [
    ["White", "Yellow", "Red"],
    ["Blue", "White", "Yellow"],
    ["Vit", "Gul", "Röd"],
    ["Weiß", "Gelb", "Rot"],
    ["Blanc", "Jaune", "Rouge"],
    ["Blancas", "Amarillas", "Rojas"],
    ["Tee 61", "Tee 56", "Tee 48"],
    ["Back", "Middle", "Forward"],
    ["W", "Y", "R"],
    ["Blue", "B/W", "W/R"],
    ["Men", "Seniors", "Ladies"],
    ["Blue (M)", "White (M)", "Red (W)"],
    ["Herr", "Junior", "Dam"],
]
SECOND_PARS = ["Ladies Par", "Par (W)", "Par Damen", "Damenpar", "Dampar", "Par 2", "{} Par"]


class CardWithTwoPars:
    """`holes` are the right course from `tee`, in metres."""

    def __init__(self, seed):
        dice = Random(seed)
        names = dice.choice(TEES)[dice.randint(0, 1) :]
        count = dice.choice([9, 18])
        mens = [4, *(dice.choice([3, 4, 4, 5]) for _ in range(count - 1))]
        womens = [5, *mens[1:]]
        longest = [dice.randint(*LENGTHS[par]) for par in mens]
        lengths = {name: [n - 15 * order for n in longest] for order, name in enumerate(names)}
        numbers = range(1, count + 1)
        self.tee = dice.choice(names)
        self.second_par = dice.choice(SECOND_PARS).format(names[-1])
        self.par = self.second_par if self.tee == names[-1] else "Par"
        pars = mens if self.par == "Par" else womens
        self.holes = tuple(map(Hole, numbers, pars, lengths[self.tee]))

        headings = ["Hole", "Par", self.second_par]
        holes = list(zip(numbers, mens, womens, strict=True))
        if dice.random() < 0.7:
            rows = [[*headings, *names]]
            rows += [[*hole, *(lengths[name][y] for name in names)] for y, hole in enumerate(holes)]
        else:
            rows = [["Tee", *headings, dice.choice(["Length", "Längd", "Länge", "Longueur"])]]
            rows += [
                [name, *hole, lengths[name][y]] for name in names for y, hole in enumerate(holes)
            ]
        text = "".join(";".join(map(str, row)) + "\n" for row in rows)
        self.saved = text.encode(dice.choice(["utf-8", "cp1252"]))
