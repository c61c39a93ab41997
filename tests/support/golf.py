"""Short ways to set up a round."""

from hypothesis import strategies as st

from domain.golf.course import Course, Hole
from domain.golf.player import Player
from domain.golf.round import Round
from domain.golf.scorekeepers import Honest, OneStrokeKinder
from domain.golf.shots import ShotBag, Shots

ROLF = Player("Rolf", OneStrokeKinder())


def course_of(*lengths, par, name=None):
    return Course(name, tuple(Hole(n, par, length) for n, length in enumerate(lengths, 1)))


TWENTY_METRE_PAR_3 = course_of(20, par=3)


def shots_of(long=(), approach=(), putts=()):
    return Shots(tuple(long), tuple(approach), tuple(putts))


def play(course, shots=None, name="Joakim", **lists):
    return Round.play(course, ShotBag(shots or shots_of(**lists)), Player(name, Honest()), ROLF)


def lists_of(low, high):
    lengths = st.integers(low, high)
    return st.lists(lengths, max_size=10) | st.lists(lengths, min_size=40, max_size=100)


any_hole = st.builds(Hole, st.integers(0, 999), st.integers(3, 5), st.integers(1, 600))
any_course = st.builds(Course, st.none(), st.lists(any_hole, min_size=1, max_size=18).map(tuple))
any_shots = st.builds(shots_of, lists_of(150, 200), lists_of(20, 120), lists_of(1, 20))
