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
        ("token@host:8000/c", "…@host:8000/c"),
        ("token@host:8000", "…@host:8000"),
        ("ann@club@[::1]/c", "…@[::1]/c"),
        ("settings/token@host/c", "settings/…@host/c"),
        *((f"{scheme}token@host/c", f"{scheme}…@host/c") for scheme in ("http:/", "http//", "//")),
        ("http:///token@host/c", "http:///…@host/c"),
        ("https:/token@host", "https:/…@host"),
        ("https://host/card@1.2/c", "https://host/card@1.2/c"),
        ("round@2.json", "round@2.json"),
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


def test_a_folder_that_exists_is_no_token(tmp_path):
    (tmp_path / "ann@work").mkdir()
    assert redacted_address("ann@work/token@host/c") == "ann@work/…@host/c"
