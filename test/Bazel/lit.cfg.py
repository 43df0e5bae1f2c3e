# Tests what Bazel has built in the folder `-D workspace=`. scripts/test.sh --bazel runs them.

import os
import shlex

import lit.formats

workspace = lit_config.params["workspace"]

config.name = "mlir-builders-bazel"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".test"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(workspace, os.pardir, "test")
config.substitutions += [
    ("%bazel_bin", shlex.quote(os.path.join(workspace, "bazel-bin"))),
    ("%source_root", shlex.quote(os.path.join(config.test_source_root, os.pardir, os.pardir))),
]
