#!/bin/sh
# Installs the system programs that the tests start, where that needs no password.
# Elsewhere it names them, and the tests that need them are skipped (under CI, they fail).
set -eu
PATH="$PATH:/usr/sbin"

has() { command -v "$1" >/dev/null 2>&1; }

missing=""
has chromium || has chromium-browser || has google-chrome ||
    missing="chromium chromium-headless-shell fonts-noto-cjk fonts-noto-color-emoji"
has firefox-esr || has firefox || missing="$missing firefox-esr"
has WebKitWebDriver || missing="$missing webkit2gtk-driver"
has Xvfb || missing="$missing xvfb"
has pg_ctl || ls /usr/lib/postgresql/*/bin/pg_ctl >/dev/null 2>&1 || missing="$missing postgresql"
has pgbouncer || missing="$missing pgbouncer"
has redis-server || missing="$missing redis-server"
has nginx || missing="$missing nginx-light"
has openssl || missing="$missing openssl"
has git || missing="$missing git"
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
if has apt-get && $as_root true 2>/dev/null; then
    echo "Installing $missing"
    # shellcheck disable=SC2086
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends $missing >/dev/null &&
        exit 0
fi
echo "Some tests will be skipped. To run them (Debian's names): sudo apt-get install $missing"
