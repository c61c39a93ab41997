import pytest

from adapters.redaction import redacted, redacted_address


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://ann:p@ss@host:8/a?key=1#b", "https://host:8/a"),
        ("https://ann:p/ss@host/a", "https://host/a"),
        ("https://ann:two words@host/a", "https://host/a"),
        ("https://token@host/@ann/a", "https://host/@ann/a"),
        ("https://host/@ann/a", "https://host/@ann/a"),
        *((f"https://{login}@host/a", "https://…") for login in ("ann:p#s", "to?ken", "a:b@c/d#e")),
        ("https://host/a?mail=ann@host&key=1", "https://host/a"),
        ("ann:pass@host/a", "host/a"),
        (r"C:\ann@work\round #1.json", r"C:\ann@work\round #1.json"),
    ],
)
def test_secrets_are_left_out_of_malformed_addresses_too(address, shown):
    assert redacted_address(address) == shown
    assert redacted(f"see {address} and http://b:c@d") == f"see {shown} and http://d"


def test_an_address_that_lost_its_scheme_loses_its_query():
    assert redacted_address("ann:pass@host/a?key=1") == "host/a"


@pytest.mark.parametrize("text", ["Meet 10:05@Tee", "mailto:ann@club.se", "Par? a=b"])
def test_other_text_stays_as_it_is(text):
    assert redacted(text) == text
