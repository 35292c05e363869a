# From the top of the repository:  docker build -f docker/Dockerfile -t slipway .
FROM mongo:8.0 AS mongo

FROM node:24-trixie-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-trixie-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends libcurl4t64 \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node /data
COPY --from=mongo /usr/bin/mongod /usr/local/bin/mongod
RUN mongod --version

WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist

USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/slipway.js"]
CMD ["start"]
