# Copy .env.example to .env and fill it in, then: docker compose up --detach
# The desk listens on 127.0.0.1:8000 for a proxy that serves HTTPS, passes websockets on, and sets
# Host, X-Forwarded-Proto and X-Forwarded-For.
name: refunddesk

x-desk: &desk
  build: .
  env_file: .env
  environment:
    REFUNDDESK_PRODUCTION: "true"
    REFUNDDESK_SECRET_KEY: ${REFUNDDESK_SECRET_KEY:?set it in .env}
    REFUNDDESK_HOSTS: ${REFUNDDESK_HOSTS:?set it in .env}
    DATABASE_URL: postgres://refunddesk:${POSTGRES_PASSWORD:?set it in .env}@postgres/refunddesk
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data
  restart: unless-stopped
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  web:
    <<: *desk
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *desk
    command: celery --app refunddesk worker --pool threads --concurrency 4

  evals:
    <<: *desk
    command: celery --app refunddesk worker --pool threads --concurrency 1 --queues evals

  beat:
    <<: *desk
    command: celery --app refunddesk beat

  migrate:
    <<: *desk
    command: refunddesk migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: refunddesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      # Over TCP, because the server that first sets the database up answers on its socket.
      test: pg_isready --host 127.0.0.1 --username refunddesk
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    # Nothing is saved: the database is the record, and Redis only wakes processes up.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  data:
  postgres:
