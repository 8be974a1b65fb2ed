# On SQLite:      docker compose up
# On PostgreSQL:  POSTGRES_PASSWORD=... docker compose up game-on-postgres
# Over https:     docker compose up -d --build caddy, with DOMAIN=... in .env
# docs/hosting.md says how to upgrade, stop and restore.

x-game: &game
  build: .
  restart: unless-stopped
  init: true
  ports:
    - "${PUBLISH_HOST:-127.0.0.1}:${PUBLISH_PORT:-8000}:8000"

x-settings: &settings
  SOLITAIRE_PUBLIC_URL: ${SOLITAIRE_PUBLIC_URL:-}
  SOLITAIRE_FEEDBACK_URL: ${SOLITAIRE_FEEDBACK_URL:-}
  SOLITAIRE_TRUSTED_PROXIES: ${SOLITAIRE_TRUSTED_PROXIES:-}

services:
  game:
    <<: *game
    environment: *settings
    volumes:
      - games:/data

  game-on-postgres:
    <<: *game
    profiles: [postgres]
    environment:
      <<: *settings
      SOLITAIRE_DATABASE_URL: postgresql://solitaire@postgres/solitaire
      SOLITAIRE_WORKERS: ${SOLITAIRE_WORKERS:-2}
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - games:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: solitaire
      # There is no default: with none, the image refuses to start.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "solitaire"]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    environment:
      # Not marked as required, because Compose would then demand it for every profile.
      DOMAIN: ${DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
    networks: [default, behind-caddy]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    # So that naming this service starts the whole profile, and not `game`.
    depends_on: [game-behind-caddy, backup]

  game-behind-caddy:
    <<: *game
    profiles: [https]
    ports: []
    networks: [behind-caddy]
    environment:
      <<: *settings
      SOLITAIRE_PUBLIC_URL: https://${DOMAIN:-}/
      SOLITAIRE_TRUSTED_PROXIES: &caddy-network ${CADDY_NETWORK:-172.29.83.0/28}
    volumes:
      - games:/data

  backup:
    <<: *game
    profiles: [https]
    ports: []
    network_mode: none
    command: [sh, /opt/backup.sh, /backups]
    healthcheck:
      disable: true
    volumes:
      # Not read-only: SQLite's readers write to the index of its journal.
      - games:/data
      - backups:/backups
    depends_on:
      game-behind-caddy:
        condition: service_healthy

networks:
  # Fixed, so that a proxy on the host always arrives from one address: the first in this network.
  default:
    ipam:
      config:
        - subnet: ${GAME_NETWORK:-172.29.84.0/28}
  behind-caddy:
    internal: true
    ipam:
      config:
        - subnet: *caddy-network

volumes:
  games:
  postgres:
  backups:
  certificates:
