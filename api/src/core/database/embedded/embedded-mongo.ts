import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { readIfPresent, writeDurably } from '../../config/durable-file';
import { StartError } from '../../config/start-error';
import { stopLeftOverMongod } from './left-over-mongod';
import { explainMongodEnd } from './mongod-failure';
import { becomePrimary, REPLICA_SET } from './replica-set';

const STOP_PATIENCE_MS = 30_000;
const CACHE_GB = Math.min(1, Math.max(0.25, totalmem() / 2 ** 30 / 8));

/** Only a backup reads old snapshots, and it raises this for the while. */
export const SNAPSHOT_SECONDS = 5;

const PARAMETERS = [
  'enableLocalhostAuthBypass=false',
  'diagnosticDataCollectionEnabled=false',
  // One node has nobody to hand over to.
  'shutdownTimeoutMillisForSignaledShutdown=0',
  `minSnapshotHistoryWindowInSeconds=${SNAPSHOT_SECONDS}`,
];

export interface EmbeddedMongoOptions {
  binary: string;
  dataDir: string;
  password: string;
  /** It ended by itself and is being started again. */
  onRestart(reason: string): void;
  /** After an end, it is not started until this holds. */
  hasRoom?(): Promise<boolean>;
  /** It could not be started again. */
  onLost(error: unknown): void;
}

export async function freePort(preferred = 0): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(preferred, '127.0.0.1'), 'listening');
    return (probe.address() as AddressInfo).port;
  } catch (error) {
    if (preferred === 0) throw error;
    return await freePort();
  } finally {
    await new Promise((resolve) => probe.close(resolve));
  }
}

/** As the key file's own account, so that no user has to be created or kept in step. */
export function embeddedUri(password: string, port: number, database = 'slipway'): string {
  return `mongodb://__system:${password}@127.0.0.1:${port}/${database}?authSource=local&directConnection=true`;
}

/** Slipway's own `mongod`: on loopback, behind a generated credential, restarted if it dies. */
export class EmbeddedMongo {
  private child: ChildProcess | undefined;
  private ended: Promise<string> = Promise.resolve('');
  private isStopping = false;

  private constructor(
    private readonly options: EmbeddedMongoOptions,
    private readonly dbPath: string,
    private readonly port: number,
  ) {}

  /** The caller holds the lock on the data folder. */
  static async prepare(options: EmbeddedMongoOptions): Promise<EmbeddedMongo> {
    await mkdir(join(options.dataDir, 'mongodb'), { recursive: true, mode: 0o700 });
    const dbPath = await realpath(join(options.dataDir, 'mongodb'));
    await stopLeftOverMongod(dbPath);

    const portPath = join(options.dataDir, 'mongod.port');
    const port = await freePort(Number(await readIfPresent(portPath)) || 0);
    await writeDurably(portPath, String(port));
    await writeDurably(join(options.dataDir, 'mongod.key'), options.password);
    return new EmbeddedMongo(options, dbPath, port);
  }

  uri(database?: string): string {
    return embeddedUri(this.options.password, this.port, database);
  }

  async start(): Promise<void> {
    const logPath = join(this.options.dataDir, 'mongod.log');
    const output = openSync(logPath, 'w', 0o600);
    // Detached, so that Ctrl-C reaches only Slipway, which finishes its writes and then stops it.
    const child = spawn(this.options.binary, this.arguments(), {
      detached: true,
      windowsHide: true,
      stdio: ['ignore', output, output],
    });
    closeSync(output);

    const end = new AbortController();
    this.child = child;
    this.ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
    }).finally(() => end.abort());

    await becomePrimary(this.uri(), `127.0.0.1:${this.port}`, end.signal);
    if (end.signal.aborted) throw new StartError(await explainMongodEnd(logPath, await this.ended));
    this.ended
      .then((ending) => this.restart(logPath, ending))
      .catch((error: unknown) => this.isStopping || this.options.onLost(error));
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    this.child?.kill('SIGTERM');
    const impatience = setTimeout(() => this.child?.kill('SIGKILL'), STOP_PATIENCE_MS);
    await this.ended;
    clearTimeout(impatience);
  }

  private async restart(logPath: string, ending: string): Promise<void> {
    if (!this.isStopping) this.options.onRestart(await explainMongodEnd(logPath, ending));
    while (!this.isStopping && (await this.options.hasRoom?.()) === false) await pause(1000);
    if (!this.isStopping) await this.start();
  }

  private arguments(): string[] {
    const options = {
      dbpath: this.dbPath,
      port: this.port,
      bind_ip: '127.0.0.1',
      replSet: REPLICA_SET,
      keyFile: join(this.options.dataDir, 'mongod.key'),
      oplogSize: 256,
      wiredTigerCacheSizeGB: CACHE_GB.toFixed(2),
      slowms: 5000,
    };
    return [
      ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]),
      ...PARAMETERS.flatMap((parameter) => ['--setParameter', parameter]),
      ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
      '--quiet',
    ];
  }
}
