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
