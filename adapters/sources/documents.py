"""Chooses where the course and the shots are fetched from, and what reads each of them."""

from functools import partial

from adapters.sources.club_card import CardReader, is_card
from adapters.sources.fetching import Document, is_url, json_from
from adapters.sources.schemas import course_from, shots_from
from domain.golf import Course, Shots

_WAY_OUT = "Play offline with --demo, or set other endpoints in config.ini."
_CARD_HINT = "A club's card must be a .csv or .tsv file: save it as CSV."


def course_document(
    flag: str | None, setting: str | None, card_reader: CardReader
) -> Document[Course] | None:
    """At the address in the flag, or else in the setting. None if neither has one."""
    address = flag or setting
    if not address:
        return None
    way_out = _way_out(flag)
    if is_card(address):
        read_card = partial(card_reader.course, address)
        return Document("course", address, convert=read_card, parse=bytes, way_out=way_out)
    parse = partial(json_from, hint=_CARD_HINT)
    return Document("course", address, convert=course_from, parse=parse, way_out=way_out)


def shots_document(flag: str | None, setting: str | None) -> Document[Shots] | None:
    address = flag or setting
    if not address:
        return None
    return Document("shots", address, convert=shots_from, way_out=_way_out(flag))


def _way_out(flag: str | None) -> str | None:
    """A mistyped path in a flag calls for no other endpoints."""
    return None if flag and not is_url(flag) else _WAY_OUT
