import re
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from adapters.output.streams import Output
from adapters.presenters.blocks import Block, Table
from adapters.presenters.html.drawings import hole_drawing, lead_chart
from adapters.presenters.wording import holes, names, page
from adapters.presenters.wording.bowling import bowling_report
from adapters.presenters.wording.odds import odds_report
from adapters.presenters.wording.round import claim, verdict
from adapters.presenters.wording.scorecard import scorecard
from adapters.presenters.wording.terms import score_report
from application.ports import BowlingPresenter, OddsPresenter, RoundPresenter, ScorePresenter, Setup
from domain.bowling import Bowling
from domain.golf import Player, Round
from domain.golf.odds import Odds
from domain.golf.terms import Score


def _kind(block: Block) -> str:
    return type(block).__name__


def _longest_cell(table: Table) -> int:
    """In characters, leaving the labels aside."""
    rows = [row for part in table.parts for row in part]
    return max(len(cell.text) for row in rows for cell in row[1:])


def _around_scores(text: str) -> list[str]:
    """Every second piece is a score: two figures with a dash between them."""
    return re.split(r"\b(\d{1,3}–\d{1,3})\b", text)


TEMPLATES = Environment(
    loader=PackageLoader("adapters.presenters.html"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters.update(around_scores=_around_scores, kind=_kind, longest_cell=_longest_cell)
TEMPLATES.globals.update(game=names.GAME, words=page)


@dataclass(frozen=True)
class HtmlPresenter(RoundPresenter, OddsPresenter, ScorePresenter, BowlingPresenter):
    """A round has its own template. Other results show the same blocks as the text formats."""

    output: Output

    def show_round(self, setup: Setup, round_: Round) -> None:
        totals = round_.totals
        drawings = (hole_drawing(turns) for _, turns in holes.turns_by_hole(round_))
        self._write(
            "round.html",
            title=names.course_name(round_.course),
            name=names.player_name(round_.player),
            verdict=verdict(round_),
            claim=claim(round_),
            rain=holes.rain_notice(round_),
            origin=names.origin(setup),
            card_heading=names.SCORECARD,
            card=scorecard(round_),
            anyone_is_even=totals.par in (totals.player, totals.opponent),
            lead=lead_chart(round_.holes) if round_.holes else None,
            holes=zip(holes.hole_stories(round_), drawings, strict=True),
        )

    def show_odds(self, setup: Setup, player: Player, odds: Odds, seed: int) -> None:
        body = odds_report(setup, player, odds, seed)
        self._write("page.html", title=names.course_name(setup.course), body=body)

    def show_score(self, score: Score) -> None:
        self._write("page.html", title=page.score_title(score), body=score_report(score))

    def show_bowling(self, game: Bowling) -> None:
        sheet, score = bowling_report(game)
        self._write("page.html", title=page.BOWLING, body=[score, sheet])

    def _write(self, template: str, **values: object) -> None:
        self.output.write(TEMPLATES.get_template(template).render(values) + "\n")
