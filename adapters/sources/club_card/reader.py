"""The way in to the card reader. Its steps are imported late, as most runs read no card."""

from collections.abc import Callable
from dataclasses import dataclass

from adapters.sources.club_card.flags import Flags
from adapters.sources.fetching import path_of
from domain.golf import Course


def is_card(address: str) -> bool:
    return path_of(address).suffix.lower() in (".csv", ".tsv")


def looks_like_a_card(body: bytes) -> bool:
    from adapters.sources.club_card.steps import has_a_table

    return has_a_table(body)


@dataclass(frozen=True)
class CardReader:
    flags: Flags
    notify: Callable[[str], None]

    def course(self, address: str, body: bytes) -> Course:
        from adapters.sources.club_card.report.wording import worded
        from adapters.sources.club_card.steps import read_card

        course, notices = read_card(path_of(address).stem, body, self.flags)
        for notice in notices:
            self.notify(worded(notice))
        return course
