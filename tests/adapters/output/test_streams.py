import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from adapters.output.streams import Output
from application.ports import OutputError
from tests.support.program import (
    saved,
)

NOBODY = 65534


@pytest.mark.parametrize("old_console", [True, False])
def test_no_colour_on_an_old_windows_console(mocker, old_console):
    mocker.patch.dict(os.environ, NO_COLOR="", TERM="")
    mocker.patch("adapters.output.streams.sys", platform="win32")
    mocker.patch("rich.console.detect_legacy_windows", return_value=old_console)
    assert Output().shows_colour is not old_console


@pytest.fixture
def ordinary_users_folder():
    """Root may write to any file, so it steps down for the test."""
    is_root = os.name == "posix" and os.geteuid() == 0
    with TemporaryDirectory() as folder, ExitStack() as restore:
        if is_root:
            Path(folder).chmod(0o777)
            restore.callback(os.setresuid, 0, 0, 0)
            os.setresuid(NOBODY, NOBODY, 0)
        yield Path(folder)


def test_a_read_only_file_is_not_replaced(ordinary_users_folder):
    file = saved(ordinary_users_folder / "round.txt", "old")
    file.chmod(0o444)
    with pytest.raises(OutputError, match=r"round\.txt: Permission denied"):
        Output(str(file)).write("new")
    assert file.read_text() == "old"


@pytest.mark.skipif(os.name != "nt", reason="only Windows guards a file that is open")
def test_a_file_that_another_program_has_open_stays_whole_with_advice():
    file = saved("round.html", "old")
    with file.open(), pytest.raises(OutputError, match=r"another program has it open.*Close it"):
        Output(str(file)).write("new")
    assert (file.read_text(), list(Path().iterdir())) == ("old", [file])
