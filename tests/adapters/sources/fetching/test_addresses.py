import pytest

from adapters.sources.fetching.addresses import without_secrets


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("https://ann:p@ss@host:8/a?key=1#b", "https://host:8/a"),
        ("https://ann:p/ss@host/a", "https://host/a"),
        ("https://ann:p#ss@host/a", "https://ann"),
        ("https://host/a?mail=ann@host&key=1", "https://host/a"),
        ("ann:pass@host/a?key=1", "host/a"),
        (r"C:\ann@work\round #1.json", r"C:\ann@work\round #1.json"),
    ],
)
def test_secrets_are_left_out_of_malformed_addresses_too(address, shown):
    assert without_secrets(address) == shown
