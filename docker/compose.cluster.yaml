# Two servers on PostgreSQL, behind nginx:
#   PUBLIC_URL=http://race.example.org:7878 DATABASE_PASSWORD=... docker compose -f docker/compose.cluster.yaml up -d --build
name: mazerace-cluster

x-node: &node
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  # Running races get 30 s to end, and the last saves a few more.
  stop_grace_period: 45s
  depends_on:
    database:
      condition: service_healthy

x-settings: &settings
  MAZERACE_DATABASE: postgres://mazerace@database/mazerace
  PGPASSWORD: ${DATABASE_PASSWORD:?choose a password for the database}
  MAZERACE_TRUSTED_PROXY: 172.28.78.2
  MAZERACE_LOG_FORMAT: json

services:
  a:
    <<: *node
    environment:
      <<: *settings
      MAZERACE_PUBLIC_URL: ${PUBLIC_URL:?give the address at which players reach the proxy}/a
    # Times wait here while the database is away.
    volumes:
      - a:/data
    networks:
      default:
        ipv4_address: 172.28.78.3

  b:
    <<: *node
    environment:
      <<: *settings
      MAZERACE_PUBLIC_URL: ${PUBLIC_URL}/b
    volumes:
      - b:/data
    networks:
      default:
        ipv4_address: 172.28.78.4

  proxy:
    image: docker.io/library/nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "7878:80"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    networks:
      default:
        ipv4_address: 172.28.78.2

  database:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazerace
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=mazerace"]
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

# Fixed addresses, so that the servers know the proxy, and the proxy finds a server that has been replaced.
networks:
  default:
    ipam:
      config:
        - subnet: 172.28.78.0/24
          ip_range: 172.28.78.128/25

volumes:
  a:
  b:
  database:
