"""Each hole, shot by shot."""

from collections.abc import Iterator

from adapters.phrases import counted
from adapters.presenters.blocks import Entries, Span, Tone
from adapters.presenters.wording.names import player_name
from adapters.presenters.wording.terms import term_for_turn, tone_for_turn
from domain.golf import ROLF, Hole, Round
from domain.golf.player import Ending, Finished, RainedOff, Turn
from domain.golf.shots import ShotKind
from domain.golf.terms import Score, Term

RAINED_OFF = "rained off ☔"
ENDINGS = {Ending.HOLED: "holed out 🎉", Ending.GIMME: "gimme ⛳", Ending.PICKED_UP: "picked up ✋"}
LISTS = {ShotKind.LONG: "long shots", ShotKind.APPROACH: "approach shots", ShotKind.PUTTS: "putts"}


def turns_by_hole(round_: Round) -> Iterator[tuple[Hole, list[Finished | RainedOff]]]:
    """Every hole that was begun, with the turns taken on it: yours, then Rolf's."""
    for played in round_.holes:
        yield played.hole, [played.player, played.opponent]
    if rain := round_.rain:
        yield rain.hole, [turn for turn in (rain.finished, rain.stopped) if turn]


def hole_stories(round_: Round) -> Iterator[Entries]:
    names = (player_name(round_.player), ROLF)
    for hole, turns in turns_by_hole(round_):
        items = [(name, _story(hole, turn)) for name, turn in zip(names, turns, strict=False)]
        yield Entries(f"Hole {hole.number} (par {hole.par}, {hole.length} m)", items)


def rain_notice(round_: Round) -> list[str]:
    if not (rain := round_.rain):
        return []
    who = ROLF if rain.finished else player_name(round_.player)
    ran_out = f"The {LISTS[rain.stopped.ran_out]} ran out for {who}"
    ended = f"the round ended at hole {rain.hole.number}, which does not count"
    return [f"☔ Rain! {ran_out}, so {ended}."]


def _story(hole: Hole, turn: Finished | RainedOff) -> list[Span]:
    if isinstance(turn, RainedOff):
        return [Span(f"{_path(turn)}, {RAINED_OFF}")]
    in_one = Score(hole.par, turn.strokes).term is Term.HOLE_IN_ONE
    ending = "hole-in-one 🎉" if in_one else ENDINGS[turn.ending]
    spans = [Span(f"{_path(turn)}, {ending} {counted(turn.strokes, 'stroke')}")]
    if not turn.claim_is_true:
        spans += [Span(" "), Span(f"(writes down {turn.claimed} 🙄)", Tone.SHAVED)]
    if not in_one and (term := term_for_turn(hole, turn)):
        spans += [Span(" · "), Span(term, tone_for_turn(hole, turn))]
    return spans


def _path(turn: Turn) -> str:
    return " → ".join(map(str, turn.distances))
