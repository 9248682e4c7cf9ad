# Two nodes behind a proxy, on PostgreSQL. See docs/operations.md.
name: sobremesa-cluster

x-node: &node
  build: ..
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://sobremesa:${POSTGRES_PASSWORD:?choose a password of letters and digits}@database/sobremesa
    ADMIN_PASSWORD: ${ADMIN_PASSWORD:?choose the password of the host}
    PUBLIC_BASE_URL: ${PUBLIC_BASE_URL:-}
    TRUST_PROXY: "1"
  volumes:
    # Only for the backups that are kept before a migration or a restore.
    - backups:/data
  depends_on:
    database:
      condition: service_healthy

services:
  node-1: *node
  node-2: *node

  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - "3000:3000"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      - node-1
      - node-2

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sobremesa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=sobremesa"]
      interval: 2s
      retries: 30

volumes:
  backups:
  database:
