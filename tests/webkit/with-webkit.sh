#!/bin/sh
# Runs a command on a virtual screen, with WebKit and its driver installed.
set -eu

present() { command -v WebKitWebDriver >/dev/null && command -v xvfb-run >/dev/null; }

if ! present && command -v apt-get >/dev/null; then
  as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      webkit2gtk-driver xvfb xauth fonts-liberation || true
fi
present || { echo "Install WebKit first. Debian's packages are webkit2gtk-driver, xvfb and xauth." >&2; exit 1; }

# With no graphics card, WebKit's compositing threads crash now and then in Mesa's software OpenGL.
export WEBKIT_DISABLE_COMPOSITING_MODE=1
exec xvfb-run --auto-servernum --server-args="-screen 0 1366x1024x24" "$@"
