"""The classes needed to play a round of golf and read its result."""

from domain.golf.course import Course, Hole
from domain.golf.player import ROLF, Player
from domain.golf.round import Round, Winner
from domain.golf.scorekeepers import Honest, OneStrokeKinder, Scorekeeper
from domain.golf.shots import ShotBag, Shots

__all__ = [
    "ROLF",
    "Course",
    "Hole",
    "Honest",
    "OneStrokeKinder",
    "Player",
    "Round",
    "Scorekeeper",
    "ShotBag",
    "Shots",
    "Winner",
]
