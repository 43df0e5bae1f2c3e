# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Compares the CPU time and the memory of commands, on a machine whose speed drifts."""

import os
import signal
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from typing import List, NamedTuple, Sequence

Command = Sequence[str]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(command: Command) -> Cost:
    """A child of this process would count its memory too, so GNU time starts the command."""
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as peak:
        process = subprocess.Popen(["time", "--format=%M", f"--output={peak.name}", *command])
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"error: this failed: {' '.join(command)}")
        return Cost(usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024)


def compare_in_turn(commands: Sequence[Command], rounds: int) -> List[Cost]:
    """For short commands. Noise only adds, so the least of each is kept."""
    runs = [[cost_of(command) for command in commands] for _ in range(rounds)]
    return [min(costs) for costs in zip(*runs)]


def share_one_core(commands: Sequence[Command], filler: Command) -> List[Cost]:
    """A command that is left would have the caches to itself, and so seem cheaper than it is.
    `filler` takes the place of the first to end."""
    on_one_core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    with ThreadPoolExecutor(len(commands)) as pool:
        runs = [pool.submit(cost_of, [*on_one_core, *command]) for command in commands]
        wait(runs, return_when=FIRST_COMPLETED)
        with subprocess.Popen([*on_one_core, *filler], start_new_session=True) as filling:
            try:
                return [run.result() for run in runs]
            finally:
                os.killpg(filling.pid, signal.SIGTERM)


def compare_at_once(commands: Sequence[Command], filler: Command, rounds: int) -> List[float]:
    """For long commands, which never run without noise. One core switches between them every few
    milliseconds, so all meet the same noise. Returns each command's seconds, scaled so that its
    ratio to the last command is the median over the rounds."""
    runs = [[cost.seconds for cost in share_one_core(commands, filler)] for _ in range(rounds)]
    baseline = statistics.median(run[-1] for run in runs)
    return [baseline * statistics.median(run[index] / run[-1] for run in runs)
            for index in range(len(commands))]
