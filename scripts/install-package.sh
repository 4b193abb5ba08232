#!/bin/sh
# Installs the system package that holds a program. Never asks for a password, and never leaves
# a service running or enabled. Fails where it cannot.
set -eu

case $1 in
  chromium) apt=chromium dnf=chromium brew='' service='' ;;
  chromium-headless-shell) apt=$1 dnf='' brew='' service='' ;;
  firefox-esr) apt=firefox-esr dnf=firefox brew='' service='' ;;
  WebKitWebDriver) apt=webkit2gtk-driver dnf='' brew='' service='' ;;
  xvfb-run) apt='xvfb xauth' dnf='' brew='' service='' ;;
  initdb) apt=postgresql dnf=postgresql-server brew=postgresql@17 service=postgresql ;;
  nginx) apt=nginx dnf=nginx brew=nginx service=nginx ;;
  pgbouncer) apt=pgbouncer dnf=pgbouncer brew=pgbouncer service=pgbouncer ;;
  venv) apt=python3-venv dnf='' brew='' service='' ;;
  *) apt=$1 dnf=$1 brew=$1 service='' ;;
esac

has() { command -v "$1" >/dev/null; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }
can_be_root() { as_root true 2>/dev/null; }

with_apt() {
  # Debian starts a service as it installs it, unless this file says no.
  policy=/usr/sbin/policy-rc.d
  if [ -n "$service" ] && [ ! -e $policy ]; then
    trap 'as_root rm -f $policy' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\nexit 101\n' | as_root tee $policy >/dev/null
    as_root chmod +x $policy
  fi
  as_root apt-get update -qq || true
  # shellcheck disable=SC2086
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $apt
  if [ -n "$service" ] && has systemctl; then as_root systemctl disable --quiet "$service" || true; fi
}

exec </dev/null >&2
if has apt-get && can_be_root; then
  with_apt
elif has dnf && [ -n "$dnf" ] && can_be_root; then
  as_root dnf install -q -y "$dnf"
elif has brew && [ -n "$brew" ]; then
  brew install --quiet "$brew"
else
  exit 1
fi
