"""The composition root: chooses an adapter for each port, and builds the use case."""

from dependency_injector.containers import DeclarativeContainer
from dependency_injector.providers import Configuration, Factory, Selector, Singleton

from adapters.cli.bowling.typed_game import read_rolls
from adapters.cli.typed_score import read_score
from adapters.output.streams import Output, tell
from adapters.presenters import console, markdown
from adapters.presenters.json import JsonPresenter
from adapters.presenters.text import TextPresenter
from adapters.progress import TerminalProgress
from adapters.shuffler import SeededShuffler
from adapters.sources.club_card import CardReader, Flags
from adapters.sources.dealer import Dealer
from adapters.sources.demo import Demo
from adapters.sources.documents import course_document, shots_document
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

    # How a club's card is read, if the course is one
    card_flags = Factory(Flags, tee=flags.tee, unit=flags.unit, par=flags.par)
    card_reader = Factory(CardReader, flags=card_flags, notify=tell)

    # The endpoints. --course and --shots each take the place of one.
    course = Factory(
        course_document, flag=flags.course, setting=settings.course, card_reader=card_reader
    )
    shots = Factory(shots_document, flag=flags.shots, setting=settings.shots)
    endpoints = Factory(Endpoints, course=course, shots=shots, timeout=settings.timeout)

    # The offline sources. --course and --shots each replace that part of what one delivers.
    demo = Factory(Demo)
    dealer = Factory(Dealer, seed=flags.random)
    replay = Factory(Replay, address=flags.replay, timeout=settings.timeout, dealer_for=Dealer)
    own_course = Factory(course_document, flag=flags.course, setting=None, card_reader=card_reader)
    own_shots = Factory(shots_document, flag=flags.shots, setting=None)
    with_overrides = Factory(
        Overrides, course=own_course, shots=own_shots, timeout=settings.timeout
    )

    # Where a round comes from
    source = Selector(
        flags.source,
        endpoints=endpoints,
        demo=Factory(with_overrides, source=demo),
        random=Factory(with_overrides, source=dealer),
        replay=Factory(with_overrides, source=replay),
    )

    # Where a result goes. `.provider` passes a provider on uncalled, for its receiver to call.
    output = Singleton(Output, file=flags.output)
    console_layout = Factory(
        console.render, colour=output.provided.shows_colour, columns=output.provided.columns
    )
    console_presenter = Factory(TextPresenter, render=console_layout.provider, output=output)
    markdown_presenter = Factory(TextPresenter, render=markdown.render, output=output)
    json_presenter = Factory(JsonPresenter, output=output)
    html_presenter = Factory(_html_presenter, output=output)
    presenter = Selector(
        settings.presenter,
        console=console_presenter,
        markdown=markdown_presenter,
        json=json_presenter,
        html=html_presenter,
    )

    # Who plays
    rolfs_scorekeeper = Factory(OneStrokeKinder)
    lineup = Factory(
        Lineup,
        new_scorekeeper_for_rolf=rolfs_scorekeeper.provider,
        usual_name=settings.player,
        chosen_name=flags.player,
    )

    # What each command does
    play = Factory(PlayRound, source=source, lineup=lineup, presenter=presenter)

    shuffler = Factory(SeededShuffler, seed=flags.seed)
    progress = Factory(TerminalProgress)
    odds = Factory(
        EstimateOdds,
        rounds=flags.rounds,
        source=source,
        lineup=lineup,
        shuffler=shuffler,
        progress=progress,
        presenter=presenter,
    )

    score = Factory(read_score, text=flags.text)
    term = Factory(NameScore, score=score, presenter=presenter)

    rolls = Factory(read_rolls, text=flags.text)
    bowl = Factory(ScoreBowling, rolls=rolls, presenter=presenter)

    use_case = Selector(flags.command, play=play, odds=odds, term=term, bowl=bowl)
