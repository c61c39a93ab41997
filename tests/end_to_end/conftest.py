import pytest

from application.__main__ import main
from tests.support.program import Result


@pytest.fixture
def run(capsys):
    """Runs the whole program inside this process."""

    def run(*words):
        code = main([str(word) for word in words])
        return Result(code, *capsys.readouterr())

    return run
