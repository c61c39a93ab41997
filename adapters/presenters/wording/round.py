from collections.abc import Iterator

from adapters.presenters.blocks import Block, Heading, Lines, Title
from adapters.presenters.wording.holes import hole_stories, rain_notice
from adapters.presenters.wording.names import course_name, origin
from adapters.presenters.wording.scorecard import scorecard
from adapters.presenters.wording.verdicts import claim, verdict
from application.ports import Setup
from domain.golf.round import Round


def round_report(setup: Setup, round_: Round) -> Iterator[Block]:
    yield Title(course_name(round_.course))
    yield Lines(origin(setup))
    yield from hole_stories(round_)
    yield Lines(rain_notice(round_))
    yield Heading("Result")
    yield from scorecard(round_)
    yield Lines([verdict(round_), claim(round_)])
