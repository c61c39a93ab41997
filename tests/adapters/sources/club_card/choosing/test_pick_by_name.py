import pytest

from tests.support.cards import BLUE, HOLES, MEN, RED, WHITE, card, holes_on, offers


@pytest.mark.parametrize(
    ("heading", "other", "name"),
    [
        ("White", "Red", "WHITE"),
        ("red", "red_white", "red"),
        ("Red (m)", "Red White (m)", "red"),
        ("Red (m)", "Red White (m)", "red m"),
        ("white_red", "red_white", "white red"),
        ("Metres_White_CR71", "Metres_Red_CR68", "white"),
        ("whiteTee", "redTee", "white"),
        ("MacKay", "Red", "mackay"),
        ("55", "155", "55"),
        ("m04", "m05", "M04"),
        ("Röd", "Rad", "RÖD"),
        ("Ro\N{COMBINING DIAERESIS}d", "Ro", "röd"),
        ("Weiß", "Rot", "WEISS"),
        ("白", "赤", "白"),
    ],
)
def test_a_tee_is_picked_by_its_name_or_else_by_its_words(heading, other, name):
    content = card(f"Par,{other},{heading}", MEN, RED, WHITE)
    assert holes_on(content, tee=name, unit="metres") == HOLES


@pytest.mark.parametrize("heading", ["Röd", "Men’s $Tee (M)", '"Back\n""A"" 71.2"', "-Gold-", "É"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_any_heading_can_be_named_as_it_is_typed_or_as_it_is_offered(heading, encoding):
    content = card(f"Par,{heading},Blue", MEN, WHITE, BLUE).encode(encoding)
    offered, _ = offers(content)["tee"]
    assert not set(offered) & set('$`\\"!%\n-')
    for name in (heading, offered):
        assert holes_on(content, tee=name, unit="metres") == HOLES
