#!/bin/sh
# Runs a command on a virtual screen with a session bus, where Orca can listen to Chromium.
set -eu

if ! command -v orca >/dev/null || ! command -v xdotool >/dev/null || ! command -v xvfb-run >/dev/null; then
  as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    orca xdotool xvfb xauth dbus at-spi2-core speech-dispatcher
fi
exec xvfb-run -a -s "-screen 0 1366x768x24" dbus-run-session -- "$@"
