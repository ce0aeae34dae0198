# Put POSTGRES_PASSWORD and TIERWATCH_ADMIN_KEY in .env, with any other settings, then: docker compose up --build
x-tierwatch: &tierwatch
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  # These take the place of any in .env, since they describe the containers.
  environment:
    HOST: 0.0.0.0
    PORT: 8080
    DATABASE_URL: postgres://tierwatch@postgres/tierwatch
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    REDIS_URL: redis://redis
    TIERWATCH_ADMIN_KEY: ${TIERWATCH_ADMIN_KEY:?Set TIERWATCH_ADMIN_KEY to 32 random characters or more}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  api:
    <<: *tierwatch
    command: [serve, --no-worker]
    ports:
      - 127.0.0.1:8080:8080

  worker:
    <<: *tierwatch
    command: [worker]
    # A worker listens on no port.
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    # Docker's 64 MB is too little for parallel queries and vacuums, which then fail as if the disk were full.
    shm_size: 256mb
    restart: unless-stopped
    environment:
      POSTGRES_USER: tierwatch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, tierwatch]
      interval: 2s
      retries: 30

  # Redis only carries job ids, so it needs no volume.
  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --maxmemory-policy, noeviction, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  postgres:
