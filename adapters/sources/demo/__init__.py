import json
from pathlib import Path

from adapters.sources.schemas import course_from, shots_from
from application.ports import RoundSource, Setup

FOLDER = Path(__file__).parent


class Demo(RoundSource):
    def load(self) -> Setup:
        course = json.loads((FOLDER / "course.json").read_bytes())
        shots = json.loads((FOLDER / "shots.json").read_bytes())
        return Setup(course_from(course), shots_from(shots))
