"""usage: copy_sources.py CHECKOUT COPY. Leaves out hidden folders and build folders."""

import os
import shutil
import sys


def ignored(folder, names):
    return [
        name
        for name in names
        if name.startswith(".")
        or name == "build-bazel"
        or os.path.exists(os.path.join(folder, name, "CMakeCache.txt"))
    ]


shutil.copytree(sys.argv[1], sys.argv[2], ignore=ignored)
