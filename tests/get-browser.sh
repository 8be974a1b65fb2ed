#!/bin/sh
# Makes sure that the browser tests have a Chromium. $1 is the Python that has Playwright.
set -eu

for name in chromium-headless-shell chromium google-chrome; do
  if command -v "$name" >/dev/null; then exit 0; fi
done

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
# Ubuntu's package of that name is only a pointer to a snap.
if grep -qs '^ID=debian' /etc/os-release &&
  $as_root apt-get update -qq &&
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell fonts-liberation; then
  exit 0
fi
"$1" -m playwright install chromium
