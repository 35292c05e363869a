import { execFile } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inject, onTestFinished } from 'vitest';
import { stopLeftOverMongod } from '../../api/src/core/database/embedded/left-over-mongod';
import { SlipwayProcess } from '../../scripts/slipway-process';
import { quickScratchFolder } from './scratch-folder';

/** The built product with its own `mongod`, as a user runs it. All of it ends with the test. */
export class RealSlipway {
  url;
  process;
  started = [];

  static async create(settings = {}) {
    const slipway = Object.assign(new RealSlipway(), {
      settings,
      dataDir: await quickScratchFolder(),
    });
    onTestFinished(async () => {
      await Promise.all(slipway.started.map((process) => process.stop()));
      await stopLeftOverMongod(join(slipway.dataDir, 'mongodb'));
      await rm(slipway.dataDir, { recursive: true, force: true });
    });
    return slipway;
  }

  spawn(settings = {}, flags = []) {
    const all = { DATA_DIR: this.dataDir, RATE_LIMITS: 'off', ...this.settings, ...settings };
    this.started.push(new SlipwayProcess({ build: inject('build'), settings: all, flags }));
    return this.started.at(-1);
  }

  /** On the port of the last start, so that clients find it again. */
  async start(flags = []) {
    this.process = this.spawn({ PORT: this.url ? new URL(this.url).port : '0' }, flags);
    this.url = (await this.process.ready).replace('localhost', '127.0.0.1');
    return this;
  }

  /** Runs another command on the same data, and gives what it prints. */
  async run(...words) {
    const cli = join(inject('build'), 'server/slipway.js');
    const env = { ...process.env, DATA_DIR: this.dataDir };
    return (await promisify(execFile)(process.execPath, [cli, ...words], { env })).stdout;
  }

  async mongodPid() {
    return Number.parseInt(await readFile(join(this.dataDir, 'mongodb/mongod.lock'), 'utf8'));
  }
}
