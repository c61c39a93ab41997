"""What the use cases need from the outside world."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from domain.bowling import Bowling
from domain.golf.course import Course
from domain.golf.odds import Odds
from domain.golf.player import Player
from domain.golf.round import Round
from domain.golf.shots import Shots
from domain.golf.terms import Score


@dataclass(frozen=True)
class Setup:
    """All that decides a round."""

    course: Course
    shots: Shots
    player_name: str | None = None  # if the source remembers who played
    seed: int | None = None  # if it was dealt
    own_course: bool = False  # true of a half that is not the seed's
    own_shots: bool = False


class SourceError(Exception):
    """A source failed or holds bad data. Each argument is a line for the user."""


class RoundSource(Protocol):
    def load(self) -> Setup:
        """May raise SourceError."""


class OutputError(Exception):
    """A presenter could not deliver its result. Each argument is a line for the user."""


class RoundPresenter(Protocol):
    def show_round(self, setup: Setup, round_: Round) -> None:
        """May raise OutputError, as may every presenter."""


# A round needs no more. The ports below serve odds, term and bowl.


class Shuffler(Protocol):
    seed: int

    def shuffled(self, values: Sequence[int]) -> Iterator[int]:
        """The values in a fresh order, each order as likely as any other."""


class Progress(Protocol):
    def count_off(self, rounds: int) -> Generator[int, None, None]:
        """Yields once for each round. Closing it takes down whatever it shows."""


class OddsPresenter(Protocol):
    def show_odds(self, setup: Setup, player: Player, odds: Odds, seed: int) -> None: ...


class ScorePresenter(Protocol):
    def show_score(self, score: Score) -> None: ...


class BowlingPresenter(Protocol):
    def show_bowling(self, game: Bowling) -> None: ...
