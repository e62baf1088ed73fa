# The site with Postgres and Redis. Only the site's port is published.
name: game-night

services:
  app:
    build: .
    restart: unless-stopped
    command: ["unoproject", "serve", "--workers", "${WORKERS:-1}"]
    ports:
      - "${PORT:-8000}:8000"
    environment:
      DATABASE_URL: postgres://gamenight:${POSTGRES_PASSWORD:-gamenight}@postgres/gamenight
      REDIS_URL: redis://redis:6379/0
      PUBLIC_URL: ${PUBLIC_URL:-}
      SITE_NAME: ${SITE_NAME:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      RATE_LIMIT_CAPACITY: ${RATE_LIMIT_CAPACITY:-}
      ARENA_ORIGINS: ${ARENA_ORIGINS:-}
      GITHUB_CLIENT_ID: ${GITHUB_CLIENT_ID:-}
      GITHUB_CLIENT_SECRET: ${GITHUB_CLIENT_SECRET:-}
      GITHUB_URL: ${GITHUB_URL:-}
      EMAIL_URL: ${EMAIL_URL:-}
      EMAIL_FROM: ${EMAIL_FROM:-}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-gamenight}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first-run setup answers on the Unix socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "gamenight"]
      interval: 3s
      retries: 20

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Redis holds only passing notices and rate limits, so it has nothing to save.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 3s
      retries: 20

volumes:
  data:
  postgres:
