# From the project's root, with the token in .env: docker compose -f deploy/compose.yaml up -d --build
name: tictactoe

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      # Raw, or Compose would take a $ in a password for a variable. This needs Compose 2.30.
      - path: ../.env
        format: raw
    ports:
      # For INTERACTIONS_ADDR=8080, behind a proxy on this machine. Docker takes the first free port.
      - 127.0.0.1:8080-8089:8080
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
