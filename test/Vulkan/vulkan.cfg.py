"""Defines the lit features of Vulkan and of the devices:

  vulkan         the Vulkan parts are built
  spirv-val      SPIRV-Tools knows cooperative matrices
  vulkan-device  a device has cooperative matrices, and the validation layer is installed;
                 %vulkan_profile is its profile
  lavapipe       that device is lavapipe
  radv           RADV is in .deps/radv, and the slow tests are on or lit has -Dradv=1;
                 %radv-run is mlir-builder-run on its null device
  cuda-device    the CUDA driver finds a device
  simulator      mlir-builder-run, which has the PTX simulator, is built
"""

import json
import os
import shlex
import shutil
import subprocess
import tempfile

work_dir = os.path.join(config.test_exec_root, "Vulkan")
runner = os.path.join(config.binary_root, "bin", "mlir-builder-run")


def report_missing(what):
    if os.environ.get("CI") == "true":
        lit_config.fatal(f"CI needs {what}")
    lit_config.note(f"some tests are unsupported without {what}")


def find_spirv_tools():
    """Puts a recent SPIRV-Tools on the PATH, but not the rest of its folder."""
    search_path = os.pathsep.join(
        [os.path.join(config.vulkan_root, "bin"), config.environment["PATH"]]
    )
    tools = [shutil.which(f"spirv-{name}", path=search_path) for name in ("as", "dis", "val")]
    probe = "OpCapability CooperativeMatrixKHR"
    if not all(tools) or subprocess.run(
        [tools[0], "-", "-o", os.devnull], input=probe, capture_output=True, text=True
    ).returncode:
        report_missing("a SPIRV-Tools that knows cooperative matrices")
        return
    links = os.path.join(work_dir, "spirv-tools")
    os.makedirs(links, exist_ok=True)
    for tool in tools:
        # Renamed into place, as another lit may be running.
        link = os.path.join(links, os.path.basename(tool))
        os.symlink(tool, f"{link}.{os.getpid()}")
        os.replace(f"{link}.{os.getpid()}", link)
    config.environment["PATH"] = os.pathsep.join([links, config.environment["PATH"]])
    config.available_features.add("spirv-val")


def describe_machine():
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "machine.json")
        subprocess.run([runner, f"--describe-machine={path}"], env=config.environment, check=True)
        with open(path, encoding="utf-8") as file:
            return json.load(file)


def find_vulkan_device(machine):
    absence = machine["vulkan"]["absence"]
    if absence or not machine["validation"]:
        report_missing(f"a Vulkan device and the validation layer:\n{absence}")
        return
    text = subprocess.run(
        [runner, "--dump-profile"], env=config.environment, stdout=subprocess.PIPE, text=True
    ).stdout
    profile = json.loads(text or "{}")
    if not profile.get("cooperativeMatrices"):
        report_missing("a Vulkan device with cooperative matrices")
        return
    path = os.path.join(work_dir, "device.json")
    with open(f"{path}.{os.getpid()}", "w", encoding="utf-8") as file:
        file.write(text)
    os.replace(file.name, path)
    config.environment["MLIR_BUILDERS_VULKAN_PROFILE"] = path
    config.substitutions.append(("%vulkan_profile", shlex.quote(path)))
    config.available_features.add("vulkan-device")
    if profile["name"].startswith("llvmpipe"):
        config.available_features.add("lavapipe")


def find_radv():
    """RADV needs the newer C library beside it, so that library's loader starts the runner."""
    root = os.path.join(config.source_root, ".deps", "radv", "usr")
    if not os.path.isdir(root):
        lit_config.note("some tests are unsupported without RADV; `scripts/test.sh --full` gets it")
        return
    command = [
        "env",
        "RADV_FORCE_FAMILY=navi31",
        "MESA_SHADER_CACHE_DISABLE=true",
        f"VK_DRIVER_FILES={root}/share/vulkan/icd.d/radeon_icd.json",
        f"MLIR_BUILDERS_VULKAN_PREFIX={config.vulkan_root}",
        f"{root}/lib64/ld-linux-x86-64.so.2",
        "--library-path",
        f"{root}/lib/x86_64-linux-gnu",
        runner,
    ]
    probe = subprocess.run(
        [*command, "--dump-profile"], env=config.environment, capture_output=True, text=True
    )
    if probe.returncode:
        report_missing(f"RADV's null device:\n{probe.stderr}")
        return
    config.environment["RADV_RUN"] = shlex.join(command)
    config.substitutions.append(("%radv-run", shlex.join(command)))
    config.available_features.add("radv")


if config.have_vulkan:
    config.available_features.add("vulkan")
    config.substitutions += [
        ("%vulkan_include", shlex.quote(os.path.join(config.vulkan_root, "include"))),
        ("%vulkan_registry", shlex.quote(config.vulkan_registry)),
    ]
    find_spirv_tools()

for name in ("VK_DRIVER_FILES", "VK_LAYER_PATH", "CUDA_VISIBLE_DEVICES"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
# A build of some targets only may have no runner.
if os.path.exists(runner):
    config.available_features.add("simulator")
    machine = describe_machine()
    if machine["cuda"]["present"]:
        config.available_features.add("cuda-device")
    if config.have_vulkan:
        find_vulkan_device(machine)
        if config.full or lit_config.params.get("radv"):
            find_radv()
