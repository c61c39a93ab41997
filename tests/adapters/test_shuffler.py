from collections import Counter
from itertools import permutations

from adapters.shuffler import SeededShuffler


def test_every_order_is_as_likely_as_any_other():
    shuffler = SeededShuffler(0)
    orders = Counter(tuple(shuffler.shuffled([1, 2, 3, 4])) for _ in range(24_000))
    assert set(orders) == set(permutations([1, 2, 3, 4]))
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7  # χ², p = 0.001
