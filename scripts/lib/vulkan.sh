# shellcheck shell=bash
# Sourced by the scripts. Defines ensure_vulkan.

vulkan_system_prefixes=(${VULKAN_SDK:+"$VULKAN_SDK"} /usr/local /usr)

# Succeeds if the Vulkan headers under the prefix $1 know cooperative matrices.
vulkan_headers_suffice() {
  [[ -f "$1/share/vulkan/registry/vk.xml" ]] &&
    grep -qs 'define VK_KHR_cooperative_matrix ' "$1/include/vulkan/vulkan_core.h"
}

# Succeeds if the prefix $1 also has what the tests need to run a kernel.
vulkan_prefix_is_complete() {
  vulkan_headers_suffice "$1" && [[ -x "$1/bin/spirv-val" ]] &&
    [[ -f "$1/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json" ]] &&
    compgen -G "$1/share/vulkan/icd.d/*.json" >/dev/null
}

# Says what is off. That is a failure only in CI.
vulkan_is_off() {
  echo "Vulkan builders and SPIR-V tests are off: $1" >&2
  [[ "${CI:-}" != true ]]
}

# Exports MLIR_BUILDERS_VULKAN_PREFIX, unless the system's Vulkan serves or none
# can be had. A prefix that the caller has named is never replaced.
ensure_vulkan() {
  local root prefix installer
  if [[ -n "${MLIR_BUILDERS_VULKAN_PREFIX:-}" ]]; then
    export MLIR_BUILDERS_VULKAN_PREFIX
    vulkan_headers_suffice "$MLIR_BUILDERS_VULKAN_PREFIX" ||
      vulkan_is_off "$MLIR_BUILDERS_VULKAN_PREFIX has no recent headers and vk.xml; unset MLIR_BUILDERS_VULKAN_PREFIX"
    return
  fi
  for prefix in "${vulkan_system_prefixes[@]}"; do
    vulkan_prefix_is_complete "$prefix" && return
  done

  root="$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)"
  prefix="$root/.deps/vulkan"
  if ! vulkan_prefix_is_complete "$prefix"; then
    if ! installer="$(type -P micromamba || type -P mamba || type -P conda)"; then
      # The system's headers still give the builders; the tests that need a
      # device report themselves as unsupported.
      for prefix in "${vulkan_system_prefixes[@]}"; do
        vulkan_headers_suffice "$prefix" && return
      done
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
