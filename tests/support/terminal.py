"""A real terminal for the program to write to."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.program import launch


class Terminal(ExitStack):
    def __init__(self, columns=80):
        import termios  # not on Windows

        super().__init__()
        screen, device = os.openpty()
        termios.tcsetwinsize(device, (24, columns))
        self._screen = self.enter_context(os.fdopen(screen, "rb", 0))
        self.device = self.enter_context(os.fdopen(device, "wb", 0))
        self._shown = b""

    def wait_for(self, text, times=1):
        while self._shown.count(text.encode()) < times:
            self._shown += self._screen.read(4096)
        return self._shown.decode(errors="replace").replace("\r\n", "\n")


def on_a_terminal(*words, columns=80, stream="stdout", **env):
    env = {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": ""} | env
    with Terminal(columns) as terminal, ThreadPoolExecutor() as pool:
        shown = pool.submit(terminal.wait_for, "END")
        try:
            launch(*words, env=env, **{stream: terminal.device})
        finally:
            terminal.device.write(b"END")
        return shown.result().removesuffix("END")
