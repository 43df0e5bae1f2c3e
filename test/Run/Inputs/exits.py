"""usage: exits.py STATUS COMMAND...: as `not`, for one status; merges stderr into stdout."""

import subprocess
import sys

status = subprocess.run(sys.argv[2:], stderr=subprocess.STDOUT).returncode
if status != int(sys.argv[1]):
    sys.exit(f"the exit status is {status}, not {sys.argv[1]}")
