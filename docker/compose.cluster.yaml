# Two servers behind nginx, on three MongoDB nodes and Redis, with files in a bucket of yours.
#   docker compose -f docker/compose.cluster.yaml up
# MongoDB and Redis have no password here, and are on a network that only the servers can reach.
name: slipway-cluster

x-slipway: &slipway
  image: slipway
  restart: unless-stopped
  stop_grace_period: 45s
  networks: [default, storage]
  depends_on:
    mongo-1:
      condition: service_healthy
    redis:
      condition: service_started
  environment:
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
    TRUST_PROXY: 'true'
    SECRET_KEY: ${SECRET_KEY:?Set it to the output of openssl rand -hex 32}
    MONGODB_URI: mongodb://mongo-1,mongo-2,mongo-3/slipway?replicaSet=slipway
    REDIS_URL: redis://redis
    S3_BUCKET: ${S3_BUCKET:?Name a bucket}
    S3_ENDPOINT: ${S3_ENDPOINT:-}
    S3_REGION: ${S3_REGION:-}
    S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:?Give the bucket's key}
    S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:?Give the bucket's key}
    SMTP_URL: ${SMTP_URL:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}

x-mongo: &mongo
  image: mongo:8.0
  restart: unless-stopped
  command: [--replSet, slipway, --bind_ip_all]
  networks: [storage]

services:
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on:
      # nginx looks the servers' addresses up when it starts.
      slipway-1: &started
        condition: service_healthy
        restart: true
      slipway-2: *started
    ports:
      - '${PORT:-3000}:80'
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro

  slipway-1:
    <<: *slipway
    build:
      context: ..
      dockerfile: docker/Dockerfile
  slipway-2:
    <<: *slipway
    pull_policy: never

  mongo-1:
    <<: *mongo
    depends_on: [mongo-2, mongo-3]
    volumes: ['mongo-1:/data/db']
    healthcheck:
      # Makes the replica set the first time, and passes once it has a primary.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - >-
          if (!db.hello().setName) rs.initiate({ _id: 'slipway', members: [1, 2, 3].map((n) => ({ _id: n, host: 'mongo-' + n + ':27017' })) });
          quit(db.hello().primary ? 0 : 1)
      interval: 10s
      retries: 12
  mongo-2:
    <<: *mongo
    volumes: ['mongo-2:/data/db']
  mongo-3:
    <<: *mongo
    volumes: ['mongo-3:/data/db']

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --save, '']
    networks: [storage]

networks:
  storage:
    internal: true

volumes:
  mongo-1:
  mongo-2:
  mongo-3:
