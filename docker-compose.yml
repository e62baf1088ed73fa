# Replicas of the site behind a proxy, with Postgres and Redis. Only the proxy's port is published.
# Every variable is optional: see docs/docker.md.
name: game-night

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # Unlike the default, it rotates its files.

services:
  proxy:
    <<: *service
    build: deploy/nginx
    ports:
      - "${PORT:-8000}:8080"
    environment:
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
    depends_on:
      app:
        condition: service_healthy

  app:
    <<: *service
    build: .
    command: ["unoproject", "serve", "--workers", "${WORKERS:-1}"]
    deploy:
      replicas: ${REPLICAS:-2}
    cap_drop: [ALL]
    environment:
      DATABASE_URL: ${DATABASE_URL:-postgres://gamenight@postgres/gamenight}
      PGPASSFILE: /secrets/pgpass
      REDIS_URL: ${REDIS_URL:-redis://redis:6379/0}
      # Wherever Docker puts the proxy, which replaces any X-Forwarded-For that it is sent.
      TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      ARENA_ORIGINS: ${ARENA_ORIGINS:-}
      DISABLE_SHADOWS: ${DISABLE_SHADOWS:-}
      EMAIL_FROM: ${EMAIL_FROM:-}
      EMAIL_URL: ${EMAIL_URL:-}
      GITHUB_CLIENT_ID: ${GITHUB_CLIENT_ID:-}
      GITHUB_CLIENT_SECRET: ${GITHUB_CLIENT_SECRET:-}
      GITHUB_URL: ${GITHUB_URL:-}
      LOG_FORMAT: ${LOG_FORMAT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      RATE_LIMIT_CAPACITY: ${RATE_LIMIT_CAPACITY:-}
      RATE_LIMITS: ${RATE_LIMITS:-}
      RECONNECT_GRACE_SECONDS: ${RECONNECT_GRACE_SECONDS:-}
      SECRET_KEY: ${SECRET_KEY:-}
      SITE_NAME: ${SITE_NAME:-}
      TICK_MS: ${TICK_MS:-}
    volumes:
      - data:/data
      - secrets:/secrets:ro
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    <<: *service
    build: deploy/postgres
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets:/secrets

  redis:
    <<: *service
    image: redis:7-alpine
    # Redis holds only passing notices and rate limits, so it has nothing to save.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 3s
      retries: 20

volumes:
  data:
  postgres:
  secrets:
