#!/bin/sh
# Runs a command on a virtual screen with a session bus, where Orca can listen to Chromium.
set -eu

missing() { ! command -v "$1" >/dev/null; }

if missing chromium || missing orca || missing xdotool || missing xvfb-run || missing gdbus; then
  as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    chromium fonts-liberation orca xdotool xvfb xauth dbus at-spi2-core libglib2.0-bin
fi
exec xvfb-run -a -s "-screen 0 1366x768x24" dbus-run-session -- "$@"
