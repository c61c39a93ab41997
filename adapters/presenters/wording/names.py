from adapters.phrases import isolated, plain
from application.ports import Setup
from domain.golf import ROLF, Course, Player

GAME = f"Can you beat Uncle {ROLF}?"
ROLF_CLAIMS = f"{ROLF} claims"
SCORECARD = "Scorecard"
PAR = "Par"


def player_name(player: Player) -> str:
    name = _shown(player.name) or "Player"
    # A name that the scorecard already uses would make two rows look alike.
    taken = name.casefold() in map(str.casefold, (ROLF, ROLF_CLAIMS, SCORECARD, PAR))
    return f"{name} (you)" if taken else name


def course_name(course: Course) -> str:
    return _shown(course.name or "") or "Unnamed course"


def origin(setup: Setup) -> list[str]:
    """Where a dealt round came from. --random is shown only if it would deal the same round."""
    deal = setup.deal
    if not deal or not (deal.includes_course or deal.includes_shots):
        return []
    dealt = f"🎲 Dealt from seed {deal.seed}"
    if deal.includes_course and deal.includes_shots:
        return [f"{dealt} (--random {deal.seed}): the course and the shots."]
    return [f"{dealt}: only the {'course' if deal.includes_course else 'shots'}."]


def _shown(name: str) -> str:
    return isolated(plain(name).strip())
