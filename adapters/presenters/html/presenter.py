from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined

from adapters.output import Output
from adapters.presenters.blocks import Block, Title
from adapters.presenters.html.drawings import hole_drawing, lead_chart
from adapters.presenters.text import TextPresenter
from adapters.presenters.wording import holes, names, pictures, verdicts
from adapters.presenters.wording.scorecard import scorecard
from application.ports import Setup
from domain.golf.round import Round

TEMPLATES = Environment(
    loader=PackageLoader("adapters.presenters.html"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["kind"] = lambda block: type(block).__name__
TEMPLATES.globals.update(game=names.GAME, words=pictures)


class HtmlPresenter(TextPresenter):
    """A round gets a page of its own design. Any other result is its blocks, in the same style."""

    def __init__(self, output: Output) -> None:
        super().__init__(render, output)

    def show_round(self, setup: Setup, round_: Round) -> None:
        drawings = (hole_drawing(turns) for _, turns in holes.turns_by_hole(round_))
        page = TEMPLATES.get_template("round.html").render(
            title=names.course_name(round_.course),
            name=names.player_name(round_.player),
            verdict=verdicts.verdict(round_),
            claim=verdicts.claim(round_),
            rain=holes.rain_notice(round_),
            origin=names.origin(setup),
            card_heading=names.SCORECARD,
            card=list(scorecard(round_)),
            lead=lead_chart(round_.holes) if round_.holes else None,
            holes=zip(holes.hole_stories(round_), drawings, strict=True),
        )
        self.output.write(page + "\n")


def render(blocks: Iterable[Block]) -> str:
    first, *rest = blocks
    title, body = (first.text, rest) if isinstance(first, Title) else (None, [first, *rest])
    return TEMPLATES.get_template("page.html").render(title=title, body=body) + "\n"
