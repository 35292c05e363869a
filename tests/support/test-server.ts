import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@slipway/shared-types';
import { MongoClient } from 'mongodb';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, inject } from 'vitest';
import { readSettings } from '../../api/src/core/config/settings';
import { Server } from '../../api/src/server';
import { scratchFolder } from './scratch-folder';

/** Emptied databases. Making all the collections and indexes anew costs as much as many tests. */
const spareDatabases = [];

/** The real server in this process, on a database of its own. */
export class TestServer {
  /** What the server has logged as an error. A test that causes some on purpose empties it. */
  faults = [];
  services;
  port = 0;
  dataDir;
  server;
  /** Set it to an instant, and the server's clock stands there. */
  time;

  constructor(settings = {}) {
    this.sharesDatabase = 'MONGODB_URI' in settings;
    this.settings = { RATE_LIMITS: 'off', ...settings };
  }

  /** Where it listens, without any sub-path. */
  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start() {
    this.settings.MONGODB_URI ??=
      spareDatabases.pop() ?? inject('mongoUri').replace('DATABASE', newId());
    this.dataDir ??= await scratchFolder();
    this.server = new Server({
      settings: readSettings({ DATA_DIR: this.dataDir, PORT: String(this.port), ...this.settings }),
      webFolder: join(inject('build') ?? this.dataDir, 'web'),
      log: pino({ level: 'error' }, { write: (line) => this.faults.push(JSON.parse(line)) }),
      now: () => new Date(this.time ?? Date.now()),
      tell: console.log,
      onDatabaseLost: console.error,
    });
    try {
      ({ services: this.services, port: this.port } = await this.server.start());
    } catch (error) {
      await this.stop();
      throw error;
    }
    return this;
  }

  async stop() {
    await this.server?.stop();
  }

  /** On the same port and data. */
  async restart() {
    await this.stop();
    await this.start();
  }

  async destroy() {
    await this.stop();
    await rm(this.dataDir, { recursive: true, force: true });
    if (this.sharesDatabase) return;
    const client = new MongoClient(this.settings.MONGODB_URI);
    const collections = await client.db().collections();
    await Promise.all(collections.map((collection) => collection.deleteMany({})));
    await client.close();
    spareDatabases.push(this.settings.MONGODB_URI);
  }
}

/** One server for the tests around the call. They fail if it has logged a fault. */
export function useServer(settings = {}) {
  const server = new TestServer(settings);
  beforeAll(() => server.start().then(() => undefined));
  afterAll(async () => {
    await server.destroy();
    expect(server.faults).toEqual([]);
  });
  return server;
}
