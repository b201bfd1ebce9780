# Copy .env.example to .env and fill it in, then: docker compose up --detach
# The desk listens on 127.0.0.1:8000, for a proxy that serves HTTPS. See docs/deployment.md.
name: refunddesk

x-desk: &desk
  build: .
  init: true  # It passes signals on, and reaps the processes that play evals.
  env_file: .env
  environment:
    REFUNDDESK_PRODUCTION: "true"
    REFUNDDESK_SECRET_KEY: ${REFUNDDESK_SECRET_KEY:?set it in .env}
    REFUNDDESK_HOSTS: ${REFUNDDESK_HOSTS:?set it in .env}
    REFUNDDESK_PROXIES: ${REFUNDDESK_PROXIES:-127.0.0.1,172.16.0.0/12,192.168.0.0/16}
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

x-slow-check: &slow-check
  interval: 60s
  timeout: 30s
  start_period: 60s

services:
  web:
    <<: *desk
    command: daphne --bind 0.0.0.0 --port 8000 refunddesk.asgi:application
    deploy:
      replicas: ${WEB_PROCESSES:-1}
    ports:
      - 127.0.0.1:${WEB_PORTS:-8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, os
          desk = http.client.HTTPConnection("127.0.0.1:8000")
          host = os.environ["REFUNDDESK_HOSTS"].split(",")[0].strip(". ")
          desk.request("GET", "/healthz", headers={"Host": host})
          raise SystemExit(desk.getresponse().status != 200)
      interval: 10s
      timeout: 15s
      start_period: 60s

  worker:
    <<: *desk
    command: celery --app refunddesk worker --pool threads --concurrency 4 --hostname worker@%h
    stop_grace_period: 60s  # For a call to a payment provider to be answered.
    healthcheck:
      <<: *slow-check
      test: celery --app refunddesk inspect ping --timeout 10 --destination worker@$$(uname -n)

  # Apart, so that evals never delay a payout.
  evals:
    <<: *desk
    command: celery --app refunddesk worker --pool threads --concurrency 1 --queues evals --hostname evals@%h
    healthcheck:
      <<: *slow-check
      test: celery --app refunddesk inspect ping --timeout 10 --destination evals@$$(uname -n)

  beat:
    <<: *desk
    command: celery --app refunddesk beat
    healthcheck:
      <<: *slow-check
      # It saves its schedule every three minutes.
      test: find . -maxdepth 1 -name 'celerybeat-schedule*' -mmin -10 | grep -q .

  migrate:
    <<: *desk
    command: refunddesk migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    command: postgres -c max_connections=200  # Each process of the desk may take 16.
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
