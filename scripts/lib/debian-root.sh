# shellcheck shell=bash
# MLIR 23 and main come from Debian's sid and experimental suites. They need sid's C library, so
# each lives in a small system of its own under .deps/, which commands enter with chroot. The same
# functions download RADV, LLVM's source and Bazel's rule sets for the other files here.

# Folders to be seen inside, besides the checkout.
debian_root_shares=()

debian_root() { echo "$PWD/.deps/mlir-$1"; }

# Prints the address of the mirror that the system's apt uses for Debian itself.
debian_mirror() {
  # shellcheck disable=SC2016 # apt expands these.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -m1 '/debian/\?$'
}

# scratch_apt FOLDER apt-get|apt-cache ARGUMENT...: apt, with all of its state in FOLDER.
scratch_apt() {
  "$2" -o "Dir::Etc::SourceList=$1/sources.list" -o "Dir::Etc::SourceParts=$1/none" \
    -o "Dir::Etc::Preferences=$1/none/none" -o "Dir::Etc::PreferencesParts=$1/none" \
    -o "Dir::State=$1" -o "Dir::State::Lists=$1/lists" -o "Dir::State::Status=$1/status" \
    -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none \
    -c "$1/no-hooks.conf" "${@:3}"
}

# read_debian_suites FOLDER deb|deb-src SUITE...: sets up an apt in FOLDER that knows those suites'
# binary or source packages.
read_debian_suites() {
  local mirror suite keyring=/usr/share/keyrings/debian-archive-keyring.gpg
  install_problem="it comes from Debian, and this system's apt has no Debian mirror or keyring"
  have apt-get && [[ -f "$keyring" ]] && mirror="$(debian_mirror)" || return

  install_problem="apt-get could not download it, as it says above"
  mkdir -p "$1"/{none,lists/partial,archives/partial} && : >"$1/status" || return
  # The system's hooks would act on the system.
  printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$1/no-hooks.conf"
  for suite in "${@:3}"; do
    echo "$2 [signed-by=$keyring] $mirror $suite main"
  done >"$1/sources.list"
  scratch_apt "$1" apt-get update -qq >&2
}

# unpack_debian_packages FOLDER ROOT PACKAGE...: downloads the packages and their dependencies with
# the apt in FOLDER, and unpacks them into ROOT.
unpack_debian_packages() {
  local folder package
  scratch_apt "$1" apt-get install -y -qq --download-only --no-install-recommends "${@:3}" >&2 ||
    return
  install_problem="its packages could not be unpacked, as it says above"
  rm -rf "$2"
  for folder in bin sbin lib lib64; do
    mkdir -p "$2/usr/$folder" && ln -s "usr/$folder" "$2/$folder" || return
  done
  for package in "$1"/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -x --keep-directory-symlink -C "$2" || return
  done
}

# ensure_from_debian ROOT SUITE PACKAGE...: unpacks the packages and their dependencies into ROOT,
# unless that exists. Sets install_problem when it fails.
ensure_from_debian() {
  local root="$1"
  [[ ! -d "$root" ]] || return 0
  say "Installing ${*:3} from Debian's $2 into $root"
  read_debian_suites "$root.apt" deb "$2" &&
    unpack_debian_packages "$root.apt" "$root.unfinished" "${@:3}" &&
    mv "$root.unfinished" "$root" && rm -rf "$root.apt"
}

# unpack_debian_mlir FOLDER ROOT 23|main. Writes LLVM's major version to FOLDER/major.
unpack_debian_mlir() {
  local program llvm major="$3"
  if [[ "$3" == main ]]; then
    read_debian_suites "$1" deb sid experimental || return
    major="$(scratch_apt "$1" apt-cache pkgnames libmlir- | grep -o '[0-9]\+' | sort -n | tail -n1)"
  else
    read_debian_suites "$1" deb sid || return
  fi
  echo "$major" >"$1/major"
  unpack_debian_packages "$1" "$2" \
    "libmlir-$major-dev" "mlir-$major-tools" "llvm-$major-dev" "llvm-$major-tools" \
    "clang-$major" "lld-$major" "libclang-rt-$major-dev" g++ make cmake ninja-build ccache python3 \
    git libgtest-dev libgmock-dev libpugixml-dev libzstd-dev zlib1g-dev \
    bash dash coreutils diffutils findutils grep gzip sed tar || return
  llvm="/usr/lib/llvm-$major"
  ln -s "$llvm" "$2/usr/lib/llvm"
  # LLVM's CMake package insists on programs of projects that Debian packs apart, or not at all.
  cat "$2$llvm"/lib/cmake/{llvm/LLVMExports,mlir/MLIRTargets}-*.cmake |
    sed -n 's|.*IMPORTED_LOCATION_[A-Z]* "[^/]*\(/bin/[^"]*\)".*|\1|p' |
    while read -r program; do
      [[ -e "$2$llvm$program" || -L "$2$llvm$program" ]] || touch "$2$llvm$program"
    done
}

# Installs MLIR $1, 23 or main, unless it is there. Sets install_problem when it fails.
# shellcheck disable=SC2034 # The caller reads install_problem.
ensure_debian_root() {
  local root
  root="$(debian_root "$1")"
  if [[ ! -d "$root" ]]; then
    say "Installing MLIR $1, with the system that it needs, from Debian into $root"
    unpack_debian_mlir "$root.apt" "$root.unfinished" "$1" &&
      mv "$root.unfinished" "$root" && rm -rf "$root.apt" || return
  fi
  install_problem="entering $root takes root, or else user namespaces"
  in_debian_root "$1" true
}

# in_debian_root 23|main COMMAND...: runs COMMAND there, in the checkout. The mounts are private to
# it, so none outlives it.
in_debian_root() {
  local as_root=() path=/usr/lib/llvm/bin:/usr/bin ptxas
  local shared=(/dev /proc /sys /tmp "$PWD" "${debian_root_shares[@]}")
  [[ "$(id -u)" == 0 ]] || as_root=(--map-root-user)
  [[ -z "${MLIR_BUILDERS_VULKAN_PREFIX:-}" ]] || shared+=("$MLIR_BUILDERS_VULKAN_PREFIX")
  # A CUDA toolkit in a folder of its own needs nothing from the system.
  if ptxas="$(type -P ptxas)" && ptxas="$(realpath "$ptxas")" && [[ "$ptxas" != /usr/bin/* ]]; then
    shared+=("${ptxas%/*/*}")
    path+=":${ptxas%/*}"
  fi
  # shellcheck disable=SC2016 # The inner shell expands these.
  PATH="$PATH:/usr/sbin:/sbin" unshare --mount "${as_root[@]}" bash -ec '
    root="$1" && shift
    while [[ "$1" != -- ]]; do
      mkdir -p "$root$1" && mount --rbind "$1" "$root$1"
      shift
    done
    exec chroot "$root" "${@:2}"' - "$(debian_root "$1")" "${shared[@]}" -- \
    /usr/bin/env -C "$PWD" -u CMAKE_PREFIX_PATH -u TMPDIR "PATH=$path" LC_ALL=C \
    CC=clang CXX=clang++ LDFLAGS=-fuse-ld=lld CMAKE_CXX_COMPILER_LAUNCHER=ccache \
    "CCACHE_DIR=$PWD/.deps/ccache" "${@:2}"
}
