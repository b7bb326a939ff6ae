# Put SECRET_KEY, POSTGRES_PASSWORD and EIGHTSEATS_HOSTS in a .env file beside this one; docs/operations.md has the steps.
name: eightseats

x-site: &site
  build: .
  image: eightseats
  pull_policy: build
  restart: unless-stopped
  env_file:
    - path: .env # for the other settings, such as EMAIL_URL
      required: false
  environment:
    EIGHTSEATS_PRODUCTION: "true"
    EIGHTSEATS_HOSTS: ${EIGHTSEATS_HOSTS:?set EIGHTSEATS_HOSTS in .env}
    SECRET_KEY: ${SECRET_KEY:?set SECRET_KEY in .env}
    DATABASE_URL: postgres://eightseats:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/eightseats
    REDIS_URL: redis://redis:6379/0
  volumes:
    - data:/data
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  # Runs once at each start. On an empty installation its log has the first admin's link.
  migrate:
    <<: *site
    command: eightseats migrate
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *site
    command: gunicorn eightseats.wsgi --bind 0.0.0.0:8000 --preload --workers 2 --threads 4 --no-control-socket
    ports:
      - ${EIGHTSEATS_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 30s
      start_period: 20s

  worker:
    <<: *site
    command: celery --quiet --app eightseats.jobs.celery worker --concurrency 2 --without-mingle --without-gossip
    stop_grace_period: 1m
    healthcheck:
      test: [CMD-SHELL, 'celery --app eightseats.jobs.celery inspect ping --timeout 10 --destination "celery@$$(hostname)"']
      interval: 1m
      timeout: 30s
      start_period: 30s

  beat:
    <<: *site
    command: celery --quiet --app eightseats.jobs.celery beat --schedule /tmp/beat-schedule
    healthcheck: # it writes its file at each tick
      test: [CMD-SHELL, "find /tmp/beat-schedule* -mmin -2 | grep -q ."]
      interval: 1m
      start_period: 30s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: eightseats
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, eightseats]
      interval: 5s
      retries: 12

  # It only carries jobs, whose state is in the database, so it keeps nothing.
  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
