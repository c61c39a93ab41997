from dataclasses import dataclass

PARS = (3, 4, 5)


@dataclass(frozen=True, slots=True)
class Hole:
    number: int
    par: int
    length: int


@dataclass(frozen=True, slots=True)
class Course:
    name: str | None
    holes: tuple[Hole, ...]
