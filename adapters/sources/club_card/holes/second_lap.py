"""A card may give each hole two numbers, one for each lap. This one has holes 1, 2, 10 and 11.

Hole,Par,m
1/10,4,320
2/11,3,140
"""

from collections import Counter
from dataclasses import replace

from adapters.sources.club_card.holes.raw_rows import RawRow


def second_lap_of(rows: list[RawRow]) -> list[RawRow]:
    """Most second numbers must be a whole lap from the first, as those of 1/9 and 2/9 are not."""
    holes = [row for row in rows if row.is_sound_hole]
    twice = [hole for hole in holes if hole.second_number]
    gaps = Counter(abs(hole.second_number - hole.number_or_count(0)) for hole in twice)
    if not any(gap >= len(holes) and count > len(holes) / 2 for gap, count in gaps.items()):
        return []
    return [
        replace(hole, label=str(hole.second_number), origin=replace(hole.origin, lap=2))
        for hole in twice
    ]
