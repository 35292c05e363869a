# One machine:  docker compose -f docker/compose.yaml up
name: slipway

services:
  slipway:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: slipway
    restart: unless-stopped
    stop_grace_period: 45s
    ports:
      - '${PORT:-3000}:3000'
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      TRUST_PROXY: ${TRUST_PROXY:-}
      SMTP_URL: ${SMTP_URL:-}
    volumes:
      - data:/data

volumes:
  data:
