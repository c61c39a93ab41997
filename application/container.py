"""The composition root: which adapter stands behind each port."""

from functools import partial
from pkgutil import resolve_name
from typing import Any

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Configuration, Factory, Selector, Singleton

from adapters.notation.bowling import read_rolls
from adapters.notation.golf import read_score
from adapters.output import Output
from adapters.presenters import console, markdown
from adapters.presenters.text import TextPresenter
from application.use_cases.estimate_odds import EstimateOdds
from application.use_cases.lineup import Lineup
from application.use_cases.name_score import NameScore
from application.use_cases.play_round import PlayRound
from application.use_cases.score_bowling import ScoreBowling
from domain.golf.scorekeepers import OneStrokeKinder


def late(name: str, *args: object) -> Factory[Any]:
    """A factory that imports its adapter on first use, so a run pays only for what it needs."""
    return Factory(lambda *resolved: resolve_name(f"adapters.{name}")(*resolved), *args)


class Container(DeclarativeContainer):
    settings = Configuration()
    flags = Configuration()

    amended = partial(late, "sources.endpoints:Amended")
    halves = (flags.course, flags.shots, settings.timeout)
    source = Selector(
        flags.source,
        endpoints=late(
            "sources.endpoints:Endpoints", settings.course, settings.shots, settings.timeout
        ),
        demo=amended(late("sources.bundled:Demo"), *halves),
        random=amended(late("sources.dealer:Dealer", flags.random), *halves),
        replay=amended(late("sources.replay:Replay", flags.replay, settings.timeout), *halves),
    )

    output = Singleton(Output, flags.output)
    console_layout = Factory(partial, console.render, colour=output.provided.shows_colour)
    presenter = Selector(
        settings.presenter,
        console=Factory(TextPresenter, console_layout, output),
        markdown=Factory(TextPresenter, markdown.render, output),
        json=late("presenters.json:JsonPresenter", output),
        html=late("presenters.html.presenter:HtmlPresenter", output),
    )

    shuffler = late("shuffler:SeededShuffler", flags.seed)
    progress = late("progress:TerminalProgress")
    lineup = Factory(Lineup, Factory(OneStrokeKinder), settings.player, flags.player)
    use_case = Selector(
        flags.command,
        play=Factory(PlayRound, source, lineup, presenter),
        odds=Factory(EstimateOdds, flags.rounds, source, lineup, shuffler, progress, presenter),
        term=Factory(NameScore, Factory(read_score, flags.text), presenter),
        bowl=Factory(ScoreBowling, Factory(read_rolls, flags.text), presenter),
    )
