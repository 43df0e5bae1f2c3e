# A suite of one folder, with the harness that -Dharness names.

import os

import lit.formats

config.name = "emitted"
config.test_format = lit.formats.ShTest()
config.suffixes = [".cpp"]
config.environment["PATH"] = os.environ["PATH"]
lit_config.load_config(config, lit_config.params["harness"])
