# PostgreSQL and two processes of Holecard: whichever starts first leads, and the other is its
# standby. See docs/scaling.md#a-standby. This file has been validated, but it has not been run.
#
#   export POSTGRES_PASSWORD=... DISCORD_TOKEN=...    (or put both in deploy/.env)
#   docker compose -f deploy/compose.yaml up -d --build
#
# For IRC or other settings, mount a config file into both at /data/config.toml.
name: holecard

x-holecard: &holecard
  build: ..
  command: ["run", "--db", "postgresql://holecard@database/holecard"]
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN to the bot's token}
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random text}
  depends_on:
    database:
      condition: service_healthy
  healthcheck:
    test: ["CMD", "holecard", "health"]
    interval: 15s
    start_period: 2m
  restart: unless-stopped

services:
  database:
    image: postgres:17
    # No port is published, so only the two processes can reach it.
    environment:
      POSTGRES_USER: holecard
      POSTGRES_DB: holecard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to a long random text}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the server that sets up a new volume listens only on a local socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "holecard"]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  first: *holecard
  second: *holecard

volumes:
  database:
