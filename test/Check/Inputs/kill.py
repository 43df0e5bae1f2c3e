"""usage: kill.py SIGNAL COMMAND...: kills the checker once it has started a kernel.

Fails unless its children then end and the folder TMPDIR becomes empty.
"""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

folder = Path(os.environ["TMPDIR"])
checker = subprocess.Popen(sys.argv[2:], stdout=subprocess.PIPE)


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            checker.kill()
            sys.exit(f"waited in vain until {what}")
        time.sleep(0.05)


wait_until(lambda: any(log.read_text() for log in folder.rglob("run.log")), "the kernel runs")
checker.send_signal(signal.Signals[sys.argv[1]])
# The pipe ends only when all processes that hold it have ended.
checker.communicate(timeout=20)
if checker.returncode >= 0:
    sys.exit("the checker ended by itself")
wait_until(lambda: not any(folder.iterdir()), "the temporary folder is gone")
