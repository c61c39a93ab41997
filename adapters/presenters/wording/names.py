from adapters.text import isolated, plain
from application.ports import Setup
from domain.golf.course import Course
from domain.golf.player import Player

GAME = "Can you beat Uncle Rolf?"
ROLF = "Rolf"
ROLF_CLAIMS = "Rolf claims"
SCORECARD = "Scorecard"
PAR = "Par"


def player_name(player: Player) -> str:
    name = _shown(player.name) or "Player"
    # A name that the card already uses would make two rows look alike.
    taken = name.casefold() in map(str.casefold, (ROLF, ROLF_CLAIMS, SCORECARD, PAR))
    return f"{name} (you)" if taken else name


def course_name(course: Course) -> str:
    return _shown(course.name or "") or "Unnamed course"


def origin(setup: Setup) -> list[str]:
    """The command is offered only if it gives this very round."""
    dealt = f"🎲 Dealt from seed {setup.seed}"
    if setup.seed is None or (setup.own_course and setup.own_shots):
        return []
    if setup.own_course or setup.own_shots:
        return [f"{dealt}: only the {'shots' if setup.own_course else 'course'}."]
    return [f"{dealt} (--random {setup.seed}): the course and the shots."]


def _shown(name: str) -> str:
    return isolated(plain(name).strip())
