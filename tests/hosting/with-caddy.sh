#!/bin/sh
# Runs a command with Caddy installed.
set -eu

present() { command -v caddy >/dev/null; }

if ! present && command -v apt-get >/dev/null; then
  as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      caddy || true
fi
present || { echo "Install Caddy first. Debian's package is caddy." >&2; exit 1; }

exec "$@"
