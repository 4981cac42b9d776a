# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function puts pinned tools on PATH,
# installing them under .toolchain/ the first time.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
TOOLCHAIN="$PWD/.toolchain"
EMSCRIPTEN_VERSION=4.0.9

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }
# Includes new files, so that they are formatted and checked before their first commit.
sources() { git ls-files --cached --others --exclude-standard "$@"; }

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_env NAME PACKAGE...: creates .toolchain/NAME unless it holds these packages already.
conda_env() {
  local prefix="$TOOLCHAIN/$1"
  shift
  # The prefix is part of the stamp because an environment stops working when it is moved.
  [[ -f "$prefix/.stamp" && "$(<"$prefix/.stamp")" == "$prefix $*" ]] && return
  say "Installing $* (once)"
  rm -rf "$prefix"
  "$(conda_client)" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$prefix $*" >"$prefix/.stamp"
}

use_conda_compilers() {
  conda_env compilers "emscripten=$EMSCRIPTEN_VERSION" catch2=3.16.0 cmake=4.4.4 ninja=1.13.2 \
    nodejs=22.22.3 clang-tools=21.1.8 compiler-rt=21.1.8
  export PATH="$TOOLCHAIN/compilers/bin:$PATH"
}

use_emsdk() {
  local emsdk="$TOOLCHAIN/emsdk-$EMSCRIPTEN_VERSION"
  if [[ ! -f "$emsdk/.stamp" ]]; then
    say "Installing emsdk $EMSCRIPTEN_VERSION (once)"
    rm -rf "$emsdk"
    git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk.git "$emsdk"
    "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION" >&2
    "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION" >&2
    touch "$emsdk/.stamp"
  fi
  # shellcheck source=/dev/null
  EMSDK_QUIET=1 source "$emsdk/emsdk_env.sh"
  PATH="$PATH:$(dirname "$EMSDK_NODE")"
}

# conda-forge's Emscripten pins binaryen 117, which lacks an option that an optimised link needs.
have_suitable_emscripten() {
  have em++ && [[ "$(em++ -dumpversion 2>/dev/null)" == 4.* ]] &&
    [[ "$("$(em-config BINARYEN_ROOT)/bin/wasm-opt" --help 2>/dev/null)" == *--no-stack-ir* ]]
}

need_emscripten() {
  if have_suitable_emscripten; then
    :
  elif conda_client >/dev/null; then
    use_conda_compilers
    conda_env binaryen binaryen=121
    export EM_BINARYEN_ROOT="$TOOLCHAIN/binaryen"
  else
    use_emsdk
  fi
  have cmake || die "CMake 3.25 or newer is needed. Install it, or install micromamba and run this again."
}

# A native compiler with sanitizers, Catch2, clang-format and clang-tidy.
need_native() {
  if conda_client >/dev/null; then
    use_conda_compilers
    export CC=clang CXX=clang++ CMAKE_PREFIX_PATH="$TOOLCHAIN/compilers"
  fi
}

need_packages() {
  have npm || die "Node.js 22 is needed. Install it, or install micromamba and run this again."
  if ! cmp -s package-lock.json node_modules/.stamp; then
    say "Installing npm packages (once)"
    # Without --ignore-scripts, the package's own "prepare" would call the build that called this.
    npm ci --ignore-scripts --include=dev --dry-run=false --no-audit --no-fund >&2
    cp package-lock.json node_modules/.stamp
  fi
  export PATH="$PWD/node_modules/.bin:$PATH"
}

# need_program NAME PACKAGE: a single program, from conda-forge where there is a client.
need_program() {
  if conda_client >/dev/null; then
    conda_env "$1" "$2"
    export PATH="$TOOLCHAIN/$1/bin:$PATH"
  fi
  have "$1" || die "$1 is needed. Install it, or install micromamba and run this again."
}

# Builds a CMake preset, printing the configure log only when it fails.
build_preset() {
  local log
  log="$("${@:2}" cmake --preset "$1" 2>&1)" || die "$log"
  cmake --build "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}

# need_browsers NAME...: of chromium, firefox and webkit. Browsers are the system's packages, since they
# need its libraries; tests/browser/browsers.mjs finds them on PATH.
need_browsers() {
  local name missing=()
  for name in "$@"; do
    case "$name" in
      chromium) have chromium || have google-chrome || missing+=(chromium fonts-noto-cjk) ;;
      firefox) have firefox-esr || have firefox || missing+=(firefox-esr) ;;
      webkit) { have WebKitWebDriver && have xvfb-run; } || missing+=(webkit2gtk-driver xvfb xauth) ;;
    esac
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  if have apt-get; then
    say "Installing ${missing[*]} (once)"
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [[ $EUID -eq 0 ]] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" apt-get install --yes "${missing[@]}" >&2
  else
    say "Without apt-get, the tests use Playwright's Chromium, and skip Firefox or WebKit where it is missing."
    export PLAYWRIGHT_BROWSERS_PATH="$TOOLCHAIN/browsers" MAZEWALK_SKIP_MISSING_BROWSERS=1
    playwright install chromium >&2
  fi
}
