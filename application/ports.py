"""What the use cases need from the outside world.

An adapter names the ports that it implements, and cannot be built without their methods. Nothing
checks a port that it leaves out: such a presenter fails only when a command needs that port.
"""

from abc import abstractmethod
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from domain.bowling import Bowling
from domain.golf import Course, Player, Round, Shots
from domain.golf.odds import Odds
from domain.golf.terms import Score


@dataclass(frozen=True)
class Deal:
    """Which parts of a round were dealt at random, and from what seed."""

    seed: int
    includes_course: bool = True
    includes_shots: bool = True


@dataclass(frozen=True)
class Setup:
    """What a source delivers. The course and the shots decide the round; the rest only label it."""

    course: Course
    shots: Shots
    player_name: str | None = None  # the name in a saved round
    deal: Deal | None = None


class SourceError(Exception):
    """A source failed or holds bad data."""

    @property
    def lines(self) -> list[str]:
        """The message for the user: one line for each argument."""
        return list(self.args)


class RoundSource(Protocol):
    @abstractmethod
    def load(self) -> Setup:
        """May raise SourceError."""


class OutputError(Exception):
    """A presenter could not deliver its result. Each argument is a line for the user."""


class RoundPresenter(Protocol):
    @abstractmethod
    def show_round(self, setup: Setup, round_: Round) -> None:
        """May raise OutputError, as may every presenter."""


# The play command needs only the ports above. Those below serve odds, term and bowl.


class Shuffler(Protocol):
    seed: int

    @abstractmethod
    def shuffled(self, values: Sequence[int]) -> Iterator[int]:
        """The values in a fresh order, each order as likely as any other."""


class Progress(Protocol):
    @abstractmethod
    def count_off(self, rounds: int) -> Generator[int, None, None]:
        """Yields once for each round. Closing the generator removes the progress display."""


class OddsPresenter(Protocol):
    @abstractmethod
    def show_odds(self, setup: Setup, player: Player, odds: Odds, seed: int) -> None: ...


class ScorePresenter(Protocol):
    @abstractmethod
    def show_score(self, score: Score) -> None: ...


class BowlingPresenter(Protocol):
    @abstractmethod
    def show_bowling(self, game: Bowling) -> None: ...
