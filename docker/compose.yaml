# One server, on SQLite: docker compose -f docker/compose.yaml up -d --build
name: mazerace

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: mazerace-server
    restart: unless-stopped
    # Running races get 30 s to end, and the last saves a few more.
    stop_grace_period: 45s
    ports:
      - "7878:7878"
    volumes:
      - data:/data

volumes:
  data:
