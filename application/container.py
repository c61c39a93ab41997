"""The composition root: chooses an adapter for each port, and builds the use case."""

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
from adapters.sources.club_card import CardReader, Choice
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


def _html_presenter(output: Output) -> object:
    from adapters.presenters.html.presenter import HtmlPresenter  # Jinja2 is slow to import

    return HtmlPresenter(output)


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
        html=Factory(_html_presenter, output),
    )

    # What each command does
    shuffler = Factory(SeededShuffler, flags.seed)
    progress = Factory(TerminalProgress)
    lineup = Factory(Lineup, OneStrokeKinder, settings.player, flags.player)
    use_case = Selector(
        flags.command,
        play=Factory(PlayRound, source, lineup, presenter),
        odds=Factory(EstimateOdds, flags.rounds, source, lineup, shuffler, progress, presenter),
        term=Factory(NameScore, Factory(read_score, flags.text), presenter),
        bowl=Factory(ScoreBowling, Factory(read_rolls, flags.text), presenter),
    )
