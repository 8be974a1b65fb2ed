# On SQLite:      docker compose up
# On PostgreSQL:  POSTGRES_PASSWORD=... docker compose up game-on-postgres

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

volumes:
  games:
  postgres:
