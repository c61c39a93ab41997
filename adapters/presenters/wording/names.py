from adapters.text import plain
from application.ports import Setup
from domain.golf.course import Course
from domain.golf.player import Player

GAME = "Can you beat Uncle Rolf?"
ROLF = "Rolf"
ROLF_CLAIMS = "Rolf claims"
SCORECARD = "Scorecard"
PAR = "Par"


def player_name(player: Player) -> str:
    name = plain(player.name).strip() or "Player"
    # A name that the card already uses would make two rows look alike.
    taken = name.casefold() in map(str.casefold, (ROLF, ROLF_CLAIMS, SCORECARD, PAR))
    return f"{name} (you)" if taken else name


def course_name(course: Course) -> str:
    return plain(course.name or "").strip() or "Unnamed course"


def origin(setup: Setup) -> list[str]:
    return (
        [] if setup.seed is None else [f"🎲 Dealt from seed {setup.seed} (--random {setup.seed})."]
    )
