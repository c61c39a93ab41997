from collections.abc import Callable
from dataclasses import dataclass

from application.ports import Setup
from domain.golf import ROLF, Honest, Player, Scorekeeper


@dataclass(frozen=True)
class Lineup:
    """The two players. Your name comes from --name, or else a saved round, or else config.ini."""

    new_scorekeeper_for_rolf: Callable[[], Scorekeeper]
    usual_name: str
    chosen_name: str | None

    def players(self, setup: Setup) -> tuple[Player, Player]:
        """For one round only, as a scorekeeper may remember what it has written down."""
        name = self.chosen_name or setup.player_name or self.usual_name
        return Player(name, Honest()), Player(ROLF, self.new_scorekeeper_for_rolf())
