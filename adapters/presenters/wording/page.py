"""Text that only the web page uses: titles, legends and the pictures' text alternatives."""

from collections.abc import Iterable

from adapters.phrases import counted, isolated, shortened, without_isolates
from adapters.presenters.blocks import Entries, Histogram, Tone
from adapters.presenters.wording.holes import ENDINGS, RAINED_OFF
from adapters.presenters.wording.scorecard import EVEN
from adapters.presenters.wording.terms import TERMS
from domain.golf import ROLF
from domain.golf.player import GIMME_DISTANCE, Ending
from domain.golf.shots import SHORTEST_APPROACH
from domain.golf.terms import Score, Term

LEGEND = {
    Tone.WELL_UNDER: f"{TERMS[Term.EAGLE]} or better",
    Tone.UNDER: TERMS[Term.BIRDIE],
    Tone.OVER: TERMS[Term.BOGEY],
    Tone.WELL_OVER: f"{TERMS[Term.DOUBLE_BOGEY]} or worse",
    Tone.SHAVED: f"{ROLF} shaved a stroke",
}
EVEN_KEY = f"{EVEN} is even with par"
BOWLING = "Ten-pin bowling"
LEAD = "The lead, hole by hole"
STROKES, HOLES = "Strokes", "Holes"
TRUTH = "The truth"
ROLFS_VERSION = f"{ROLF}'s version"
SHOTS = "Shot by shot"
SHOTS_KEY = (
    "Each arc is a shot, and its figure is the metres left. The scale stretches towards the flag;"
    f" the green band reaches {SHORTEST_APPROACH} m to either side. A ringed ball is in the hole,"
    " and a cross was picked up at double par. A dotted arc is a gimme: from"
    f" {GIMME_DISTANCE} m or less the last putt is given, and counts as one stroke."
)
VOID = "The rain came here, so this hole does not count."


def score_title(score: Score) -> str:
    return f"{counted(score.strokes, 'stroke')} on a par {score.par}"


def label(name: str) -> str:
    return isolated(shortened(without_isolates(name), 20))


def how_it_ended(ending: Ending | None) -> str:
    words, _, _emoji = (ENDINGS[ending] if ending else RAINED_OFF).rpartition(" ")
    return f"· {words}"


def ahead(name: str = ROLF) -> str:
    return f"{label(name)} ahead"


def lead_in_words(name: str, true: Iterable[int], claimed: Iterable[int]) -> str:
    truth, version = (", ".join(map(str, leads)) for leads in (true, claimed))
    return f"{name}'s lead after each hole. {TRUTH}: {truth}. {ROLFS_VERSION}: {version}."


def hole_in_words(story: Entries) -> str:
    return ". ".join([story.heading, *story.item_texts()])


def histogram_in_words(histogram: Histogram) -> str:
    rows = (f"{label}: {', '.join(bar.figure for bar in bars)}" for label, bars in histogram.rows)
    return ". ".join([", ".join(histogram.headings), *rows])
