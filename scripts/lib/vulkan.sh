# shellcheck shell=bash
# Gets the Vulkan packages that the build and the tests need: ensure_vulkan and ensure_radv.

vulkan_system_prefixes='/usr/local;/usr'

# Prints the prefix of the system's Vulkan that a build in the checkout $1 would use, if any.
find_system_vulkan() {
  cmake "-DCMAKE_SYSTEM_PREFIX_PATH=$vulkan_system_prefixes" -P "$1/scripts/lib/find-vulkan.cmake" |
    sed -n 's/^-- //p'
}

# Succeeds if the prefix $1 has what the tests need to run a kernel.
vulkan_prefix_is_complete() {
  [[ -f "$1/share/vulkan/registry/vk.xml" && -x "$1/bin/spirv-val" ]] &&
    [[ -f "$1/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json" ]] &&
    compgen -G "$1/share/vulkan/icd.d/*.json" >/dev/null
}

# Says what is off. That is a failure only in CI.
vulkan_is_off() {
  echo "Vulkan builders and SPIR-V tests are off: $1" >&2
  [[ "${CI:-}" != true ]]
}

# Exports MLIR_BUILDERS_VULKAN_PREFIX, unless the system's Vulkan serves or none
# can be had. A prefix that the caller has named is left for CMake to judge.
ensure_vulkan() {
  local root system prefix installer
  if [[ -n "${MLIR_BUILDERS_VULKAN_PREFIX:-}" ]]; then
    export MLIR_BUILDERS_VULKAN_PREFIX
    return
  fi
  root="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)"
  system="$(find_system_vulkan "$root")" || return
  [[ -n "$system" ]] && vulkan_prefix_is_complete "$system" && return

  prefix="$root/.deps/vulkan"
  if ! vulkan_prefix_is_complete "$prefix"; then
    if ! installer="$(type -P micromamba || type -P mamba || type -P conda)"; then
      # The system's headers still give the builders; the tests that need a
      # device report themselves as unsupported.
      [[ -n "$system" ]] && return
      vulkan_is_off "no recent Vulkan is installed; put micromamba, mamba or conda on the PATH and run this again"
      return
    fi
    echo "Installing Vulkan's headers, loader, lavapipe, validation layer and SPIRV-Tools into $prefix" >&2
    rm -rf "$prefix"
    mkdir -p "$root/.deps"
    if ! "$installer" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
      'libvulkan-headers=1.4.341' 'libvulkan-loader=1.4.341' 'vulkan-validation-layers=1.4.341' \
      'mesa-lavapipe=26.2' spirv-tools >&2; then
      rm -rf "$prefix"
      vulkan_is_off "${installer##*/} could not install them from conda-forge; see its message above"
      return
    fi
  fi
  export MLIR_BUILDERS_VULKAN_PREFIX="$prefix"
}

# Unpacks RADV, Mesa's driver for AMD's GPUs, into .deps/radv unless it is there. The tests compile
# kernels on its null device, which needs no GPU. It comes from Debian 13 because Debian 12's has no
# cooperative matrices, and Mesa 26 has no null device. Sets install_problem when it fails.
ensure_radv() {
  ensure_from_debian "$PWD/.deps/radv" trixie mesa-vulkan-drivers
}
