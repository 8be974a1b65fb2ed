#!/bin/sh
# Usage: backup.sh FOLDER [--once]
# Keeps one backup for each day (UTC) in FOLDER, and the newest 14 of them. It looks every hour
# for today's file, so a restart adds none, and a failed run is tried again.
set -u
cd "${1:?Give the folder for the backups.}" || exit 1
keep=14

back_up() {
  today=games-$(date -u +%F).db
  [ -e "$today" ] && return
  rm -f games-*.partial* unfinished unfinished-journal # Left by a run that was killed.
  if ! pyramid-solitaire backup "$today" >/dev/null; then
    echo "The backup failed. The earlier ones are kept." >&2
    return 1
  fi
  echo "Made $today"
  printf '%s\n' games-????-??-??.db | grep -vxF "$today" | sort -r | tail -n "+$keep" |
    while read -r old; do rm "$old"; done
}

if [ "${2-}" = --once ]; then
  back_up
  exit
fi
while true; do
  back_up
  sleep 3600
done
