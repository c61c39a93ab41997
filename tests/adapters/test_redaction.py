import pytest

from adapters.phrases import quoted, quoted_argument
from adapters.redaction import redacted


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://host:8/a", "https://host:8/a"),
        ("https://ann:p@ss@host:8/a?key=1#b", "https://…@host:8/a?…"),
        ("https://ann:p/s@host/a", "https://…@host/a"),
        ("https://ann:p#s@host/a", "https://…"),
        ("http://host/c#access_token=1?b", "http://host/c#…"),
        ("--corse=http://host/c#access_token=1", "--corse=http://host/c#…"),
        ("https://ann:two words@host/a", "https://…@host/a"),
        ("https://to?ken@host/a", "https://…"),
        ("https://host/a?mail=ann@host&key=1", "https://…"),
        ("host/c?key=1&next=http://x/", "host/c?…"),
        ("host/c?ann@host", "…"),
        *((f"{start}token@host", "…@host") for start in ("", "ann:", "http:/", "http//", "//")),
        ("ann@work/round.json", "…@work/round.json"),
        (r"C:\work\round #1.json", r"C:\work\round #1.json"),
        ("http:/host/c#token=1", "http:/host/c#…"),
        ("host/c#token=1", "host/c#…"),
        ("host/c#a#b?token=1 2", "host/c#…"),
        ("host/c?a#token=1", "host/c?…"),
        ("host/c#mail=ann@host", "…"),
        ("round #1 host/c#token=1", "round #1 host/c#…"),
        ("golf/Pinehurst#2.csv", "golf/Pinehurst#2.csv"),
        ("--corse=golf/Pinehurst#2.csv", "--corse=golf/Pinehurst#2.csv"),
        ("golf/Pinehurst#2 par=72.csv", "golf/Pinehurst#2 par=72.csv"),
    ],
)
def test_a_login_a_query_and_a_fragment_are_left_out(address, shown):
    assert redacted(address) == shown


@pytest.mark.parametrize("text", ["?", "Lost ball? Drop at 150", "White @ 71.2"])
def test_a_documents_text_stays_as_it_is_where_nothing_could_be_a_secret(text):
    assert quoted(text) == f'"{text}"'


def test_an_address_among_its_words_is_redacted_before_it_is_cut_short():
    assert quoted(f"see http://{'s' * 50}@host now") == '"see http://…@host now"'


def test_an_argument_is_one_address_even_with_a_space():
    assert quoted_argument("ann:two words@host") == '"…@host"'
