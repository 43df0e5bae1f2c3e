import os
import shlex
import shutil
import sys

import lit.formats

config.name = "mlir-builders"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".cpp", ".mlir", ".td", ".test"]
# scripts/test.sh has an option for each of Bazel/ and FromSource/.
config.excludes = ["Bazel", "Inputs", "unit"] + ([] if config.core_only else ["FromSource"])
config.test_source_root = os.path.join(config.source_root, "test")
config.test_exec_root = os.path.join(config.binary_root, "test")

config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.binary_root, "bin"),
        config.llvm_tools_dir,
        os.path.dirname(config.tblgen),
        config.test_tools_dir,
        config.environment["PATH"],
    ]
)

config.substitutions += [
    ("%python", shlex.quote(sys.executable)),
    ("%source_root", shlex.quote(config.source_root)),
    ("%other-tables", shlex.quote(f"@{config.test_exec_root}/Harness/other-tables.rsp")),
    ("%mlir-builder-gen", shlex.quote(config.generator)),
    ("%binary_root", shlex.quote(config.binary_root)),
]

# For compilers and flags that can't use the harness's precompiled header.
config.header_flags = ["-std=c++17"]
config.header_flags += [f"-I{root}/include" for root in (config.source_root, config.binary_root)]
config.header_flags += [f"-isystem{folder}" for folder in config.mlir_include_dirs]

config.available_features.add(f"mlir-{config.mlir_version}")
for version in range(19, config.mlir_version + 1):
    config.available_features.add(f"mlir-{version}-or-later")
if not config.mlir_is_newer:
    config.available_features.add("tested-mlir")
if config.full:
    config.available_features.add("full")
if config.full or config.rebuild_all:
    config.available_features.add("rebuild-all")
if config.has_lowering:
    config.available_features.add("lowering")
if config.has_fix:
    config.available_features.add("mlir-builder-fix")
if shutil.which("ptxas", path=config.environment["PATH"]):
    config.available_features.add("ptxas")

# Some tests here rest on the variables that the harness passes on being unset.
environment = dict(config.environment)
lit_config.load_config(config, os.path.join(config.test_exec_root, "Harness/test-harness.cfg.py"))
config.environment = environment
lit_config.load_config(config, os.path.join(config.test_exec_root, "Vulkan/vulkan.site.cfg.py"))
