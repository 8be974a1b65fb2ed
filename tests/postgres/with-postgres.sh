#!/bin/sh
# Runs a command beside a throwaway PostgreSQL on loopback, named in TEST_POSTGRES_URL.
set -eu

for folder in /usr/lib/postgresql/*/bin; do PATH="$folder:$PATH"; done
command -v initdb >/dev/null || { echo "Install PostgreSQL first: initdb was not found." >&2; exit 1; }

data=$(mktemp -d)
as_owner=""
if [ "$(id -u)" = 0 ]; then
  chown postgres "$data"
  as_owner="runuser -u postgres --"
fi
postgres() { (cd "$data" && $as_owner "$@" >/dev/null); }
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')

trap 'postgres pg_ctl -D db -m immediate stop; rm -rf "$data"' EXIT
postgres initdb -D db -U postgres --auth=trust --no-sync
postgres pg_ctl -D db -l log -w -o "-h 127.0.0.1 -p $port -k $data -c max_connections=200" start

TEST_POSTGRES_URL="postgresql://postgres@127.0.0.1:$port/postgres" "$@"
