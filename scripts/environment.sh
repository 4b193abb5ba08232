# shellcheck shell=sh
# Sourced with $root set. `prepare` brings .venv, node_modules and the bundle up to date,
# doing only what a change calls for.

venv=${root:?}/.venv
outer_path=$PATH
PATH=$venv/bin:$PATH

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }

# A stamp file holds the checksum of what a step was last done from.
is_current() { [ "$(cat "$1" 2>/dev/null)" = "$2" ]; }

find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
    PATH=$outer_path "$name" -c \
      'import sys; assert sys.version_info >= (3, 11); print(sys._base_executable)' 2>/dev/null &&
      return
  done
  die "Blitz Table needs Python 3.11 or newer: https://www.python.org/downloads/"
}

make_venv() {
  # An environment stops working when its folder moves, or its Python goes.
  grep -qsF "$venv" "$venv/bin/activate" && "$venv/bin/python" -c '' 2>/dev/null && return
  python=$(find_python)
  say "Making a Python environment in .venv ..."
  # Debian and Ubuntu ship this part of Python separately.
  "$python" -c 'import ensurepip' 2>/dev/null || sh scripts/install-package.sh venv ||
    die "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv"
  "$python" -m venv --clear "$venv"
}

install_python_packages() {
  # uv is quicker, but ignores pip's settings, so it is only for those who have chosen it.
  if (PATH=$outer_path && command -v uv >/dev/null); then
    uv pip install --quiet --python "$venv/bin/python" -c constraints.txt -e "$1"
  else
    python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e "$1"
  fi
}

has_node() { command -v npm >/dev/null && node scripts/check-node.cjs 2>/dev/null; }

# prepare run|dev
prepare() (
  cd "$root" || exit
  make_venv

  pins=$(cat pyproject.toml constraints.txt | cksum)
  if ! is_current "$venv/stamp-dev" "$pins" && ! is_current "$venv/stamp-$1" "$pins"; then
    say "Installing Python packages ..."
    if [ "$1" = dev ]; then install_python_packages ".[dev]"; else install_python_packages .; fi
    echo "$pins" >"$venv/stamp-$1"
  fi

  if ! has_node; then
    say "Installing Node into .venv ..."
    install_python_packages ".[node]"
    hash -r
  fi

  pins=$(cat package.json package-lock.json | cksum)
  if ! is_current node_modules/.stamp "$pins"; then
    say "Installing JavaScript packages ..."
    npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error >&2
    echo "$pins" >node_modules/.stamp
  fi

  sources="static/src locales scripts/bundle.mjs scripts/browsers/oldest.mjs scripts/words/*.mjs tsconfig.json node_modules/.stamp"
  # shellcheck disable=SC2086
  if ! newer=$(find $sources -newer static/dist/manifest.json 2>/dev/null) || [ -n "$newer" ]; then
    say "Bundling the pages ..."
    node scripts/bundle.mjs
  fi
)
