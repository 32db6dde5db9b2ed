"""Runs `deckwright watch`, and times how soon it shows an edit."""

import http.client
import json
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

State = dict[str, Any]


class Watch:
    def __init__(self, program: Path, deck: Path) -> None:
        self.process = subprocess.Popen([program, "watch", "--port", "0", deck], text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.process.stdout
        self.port = int(re.findall(r":(\d+)/", self.process.stdout.readline())[0])

    def wait_for(self, condition: Callable[[State], bool]) -> State:
        while True:
            connection = http.client.HTTPConnection("127.0.0.1", self.port)
            connection.request("GET", "/state.json")
            with connection.getresponse() as response:
                state: State = json.load(response)
            if condition(state):
                return state
            time.sleep(0.02)

    def settle(self) -> State:
        return self.wait_for(lambda state: state["step"] is None and "cards" in state)

    def seconds_to_show(self, edit: Callable[[], object]) -> float:
        """From the save until the page's state has other cards."""
        before = self.settle()["cards"]
        start = time.perf_counter()
        edit()
        self.wait_for(lambda state: bool(state["cards"] != before))
        return time.perf_counter() - start

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    def stop(self) -> None:
        with self.process:
            self.process.terminate()
