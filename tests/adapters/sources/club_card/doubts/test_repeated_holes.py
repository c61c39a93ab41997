import pytest

from tests.support.cards import card, refusal


def for_both(heading, names, holes, womens_par=4):
    """A red and a white tee, of which the red one has each of its rows twice."""
    rows = [
        (tee, name, hole, par, length)
        for tee, name, par, length in (
            ("White", names[0], 4, 340),
            ("Red", names[0], 4, 300),
            ("Red", names[1], womens_par, 300),
        )
        for hole in range(1, holes + 1)
    ]
    return card(f"Tee,{heading},Hole,Par,m", *zip(*rows, strict=True))


@pytest.mark.parametrize("holes", [9, 18])
@pytest.mark.parametrize("womens_par", [4, 5])
@pytest.mark.parametrize(
    ("heading", "names"), [("Gender", ("Male", "Female")), ("Kön", ("Herr", "Dam"))]
)
def test_the_column_that_tells_the_rows_apart_is_named(heading, names, holes, womens_par):
    refused = refusal(for_both(heading, names, holes, womens_par), tee="red")
    told = f'hole 1 comes twice, with "{names[0]}" and "{names[1]}" under "{heading}" Its'
    assert refused.startswith(told)


def test_it_may_hold_figures():
    content = card("Utslag,Hole,Par,m", [58, 58, 48, 48], "1212", "4343", [320, 140, 275, 110])
    assert 'with "58" and "48" under "Utslag"' in refusal(content)


def test_an_id_tells_any_rows_apart_and_is_not_named():
    content = card("id,Hole,Par,m", "1234", "1223", "4335", [320, 140, 140, 455])
    assert refusal(content).startswith("hole 2 comes twice Delete one")
