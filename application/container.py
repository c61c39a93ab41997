"""The composition root: chooses an adapter for each port, and builds the use case."""

from pkgutil import resolve_name
from typing import Any

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Configuration, Factory, Selector, Singleton

from adapters.cli.typed_bowling import read_rolls
from adapters.cli.typed_score import read_score
from adapters.output.streams import Output, tell
from adapters.presenters import console, markdown
from adapters.presenters.json import JsonPresenter
from adapters.presenters.text import TextPresenter
from adapters.progress import TerminalProgress
from adapters.shuffler import SeededShuffler
from adapters.sources.club_card.choice import Choice
from adapters.sources.club_card.course import CardReader
from adapters.sources.dealer import Dealer
from adapters.sources.demo import Demo
from adapters.sources.endpoints import Endpoints
from adapters.sources.overrides import Overrides
from adapters.sources.replay import Replay
from application.use_cases.estimate_odds import EstimateOdds
from application.use_cases.lineup import Lineup
from application.use_cases.name_score import NameScore
from application.use_cases.play_round import PlayRound
from application.use_cases.score_bowling import ScoreBowling
from domain.golf import OneStrokeKinder


def late(name: str, *args: object) -> Factory[Any]:
    """A factory that imports its adapter on first use. Type checkers cannot check the name."""
    return Factory(lambda *resolved: resolve_name(f"adapters.{name}")(*resolved), *args)


class Container(DeclarativeContainer):
    settings = Configuration()
    flags = Configuration()

    # Where a round comes from. --course and --shots each replace that part of the chosen source.
    cards = Factory(CardReader, Factory(Choice, flags.tee, flags.unit, flags.par), tell)
    chosen_source = Selector(
        flags.source,
        endpoints=Factory(Endpoints, settings.course, settings.shots, settings.timeout, cards),
        demo=Factory(Demo),
        random=Factory(Dealer, flags.random),
        replay=Factory(Replay, flags.replay, settings.timeout),
    )
    source = Factory(Overrides, chosen_source, flags.course, flags.shots, settings.timeout, cards)

    # Where a result goes
    output = Singleton(Output, flags.output)
    console_layout = Factory(
        console.render, colour=output.provided.shows_colour, columns=output.provided.columns
    ).provider  # passed on uncalled, so that the presenter can call it with the report
    presenter = Selector(
        settings.presenter,
        console=Factory(TextPresenter, console_layout, output),
        markdown=Factory(TextPresenter, markdown.render, output),
        json=Factory(JsonPresenter, output),
        html=late("presenters.html.presenter:HtmlPresenter", output),  # Jinja2 is slow to import
    )

    # What each command does
    shuffler = Factory(SeededShuffler, flags.seed)
    progress = Factory(TerminalProgress)
    lineup = Factory(Lineup, Factory(OneStrokeKinder), settings.player, flags.player)
    score = Factory(read_score, flags.text)
    rolls = Factory(read_rolls, flags.text)
    use_case = Selector(
        flags.command,
        play=Factory(PlayRound, source=source, lineup=lineup, presenter=presenter),
        odds=Factory(
            EstimateOdds,
            rounds=flags.rounds,
            source=source,
            lineup=lineup,
            shuffler=shuffler,
            progress=progress,
            presenter=presenter,
        ),
        term=Factory(NameScore, score=score, presenter=presenter),
        bowl=Factory(ScoreBowling, rolls=rolls, presenter=presenter),
    )
