from adapters.text import plain
from domain.golf.course import Course
from domain.golf.player import Player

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
