# shellcheck shell=bash
# Sourced after toolchain.sh by the scripts that drive browsers. tests/browser/browsers.mjs finds them on PATH.

as_root() { if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi; }

# apt_install PACKAGE...: fails if there is no apt-get, or if it has no first package. Ubuntu, for one, has
# neither chromium-headless-shell nor firefox-esr.
apt_install() {
  have apt-get || return 1
  if [[ -z "${apt_is_updated:-}" ]]; then as_root apt-get update >&2; fi
  apt_is_updated=1
  [[ "$(LC_ALL=C apt-cache policy "$1")" =~ Candidate:\ [0-9] ]] || return 1
  say "Installing $* (once)"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes "$@" >&2 || die "$* could not be installed."
}

skip_browser() {
  say "$1 cannot be installed here, so its test is skipped."
  export MAZEWALK_SKIP_MISSING_BROWSERS=1
}

need_chromium() {
  if have chromium-headless-shell; then return; fi
  export PLAYWRIGHT_BROWSERS_PATH="$TOOLCHAIN/browsers"
  if [[ ! -d "$PLAYWRIGHT_BROWSERS_PATH" ]] && apt_install chromium-headless-shell fonts-noto-cjk; then return; fi
  playwright install --only-shell chromium >&2
}

conda_has_firefox() { conda_client >/dev/null && [[ "$(uname -sm)" == "Linux x86_64" ]]; }

need_firefox() {
  if have firefox-esr || have firefox; then return; fi
  if [[ ! -d "$TOOLCHAIN/firefox" ]] && apt_install firefox-esr; then return; fi
  if conda_has_firefox; then use_conda_env firefox firefox=140.9.0esr; else skip_browser Firefox; fi
}

need_webkit() {
  if have WebKitWebDriver && have xvfb-run; then return; fi
  apt_install webkit2gtk-driver xvfb xauth || skip_browser WebKit
}

# The oldest Firefox that Mazewalk is built for. It stays off PATH, where it would hide the current one.
need_oldest_firefox() {
  if conda_has_firefox; then
    conda_env oldest-firefox firefox=115.14.0esr geckodriver=0.37.1
    local bin="$TOOLCHAIN/oldest-firefox/bin"
    # It needs one library that current browsers have dropped.
    if "$bin/firefox" --version &>/dev/null || apt_install libdbus-glib-1-2; then
      export MAZEWALK_OLDEST_FIREFOX="$bin"
      return
    fi
  fi
  skip_browser "Firefox 115"
}
