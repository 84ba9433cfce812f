# shellcheck shell=bash
# What the scripts share: the Debian packages, and how to install and build.
set -euo pipefail

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
cores=$(nproc)

use_preset() {
  preset=$1
  build=$root/build/$preset
}
use_preset release

# Debian 12's default Boost is too old.
boost=libboost-dev
if grep -qs '^12' /etc/debian_version; then
  boost=libboost1.81-dev
fi

program_packages=(
  g++ cmake ninja-build pkg-config
  "$boost" libcaf-dev libcctz-dev libcli11-dev libexpected-dev libfmt-dev tzdata
  libmsgpuck-dev libpcg-cpp-dev libspdlog-dev libsqlite3-dev libsqlitecpp-dev libstb-dev
  libpugixml-dev libutf8proc-dev libzstd-dev nlohmann-json3-dev prometheus-cpp-dev zlib1g-dev
  libjs-chart.js libjs-leaflet libjemalloc-dev libpq-dev libssl-dev libbrotli-dev libcurl4-openssl-dev
)
test_packages=("${program_packages[@]}" libgmock-dev libgtest-dev python3 python3-jsonschema)
test_packages+=(chromium chromium-driver fonts-dejavu-core python3-selenium openssl postgresql pgbouncer)
test_packages+=(dpkg-dev file git luajit lua-cjson mono-mcs mono-runtime)
lint_packages=("${test_packages[@]}" clang-22 clang-format-19 clang-tidy-22 lua-check mypy)

# install_missing PACKAGE...
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so these packages or their equivalents are up to you: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f ' ${db:Status-Status}' "$package" 2>/dev/null) != *' installed'* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  {
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -q -y --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}

# configure [CMAKE_ARGS]
configure() {
  # Another compiler than CI's has other warnings, which must not stop a user's build.
  local lenient=()
  [[ $(${CXX:-c++} -dumpversion) == 12 ]] || lenient=(-DPOPULACE_WERROR=OFF)
  cmake -S "$root" --preset "$preset" --log-level=WARNING "${lenient[@]}" "$@" >/dev/null
}

# build TARGET: says nothing if it is up to date.
build() {
  if [[ $(ninja -C "$build" -n "$1" 2>&1) != *"no work to do"* ]]; then
    ninja -C "$build" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" "$1" </dev/null >&2
  fi
}
