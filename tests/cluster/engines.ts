import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { afterAll, inject, vi } from 'vitest';
import { freePort } from '../../api/src/core/database/embedded/embedded-mongo';
import { quickScratchFolder } from '../support/scratch-folder';

const soon = (check) => vi.waitFor(check, { timeout: 90_000, interval: 100 });

/** Real Redis, MongoDB, MinIO and nginx on loopback, until the end of the file. */
export class Engines {
  running = new Set();

  static async use() {
    const engines = Object.assign(new Engines(), { folder: await quickScratchFolder() });
    afterAll(async () => {
      await Promise.all([...engines.running].map((engine) => engine.kill()));
      await rm(engines.folder, { recursive: true, force: true });
    });
    return engines;
  }

  async run(name, port, words, env = {}) {
    const child = spawn(inject('engines')[name], words, { cwd: this.folder, env });
    const exited = once(child, 'exit');
    const engine = {
      port,
      output: '',
      kill: () => (child.kill('SIGKILL'), this.running.delete(engine), exited),
      startAgain: () => this.run(name, port, words, env),
    };
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => (engine.output = (engine.output + text).slice(-4000)));
    }
    this.running.add(engine);
    const listening = soon(async () => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect').finally(() => socket.destroy());
    });
    if (await Promise.race([listening, exited])) throw new Error(`${name}: ${engine.output}`);
    return engine;
  }

  async redis() {
    const port = await freePort();
    const words = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
    const engine = await this.run('redis-server', port, words);
    return { ...engine, settings: { REDIS_URL: `redis://127.0.0.1:${port}` } };
  }

  async s3() {
    const port = await freePort();
    const [MINIO_ROOT_USER, MINIO_ROOT_PASSWORD] = ['slipway', 'a bucket’s password'];
    const quiet = { HOME: this.folder, MINIO_UPDATE: 'off', MINIO_BROWSER: 'off' };
    await mkdir(join(this.folder, 's3/files'), { recursive: true });
    const words = ['server', 's3', '--address', `127.0.0.1:${port}`];
    const engine = await this.run('minio', port, words, {
      MINIO_ROOT_USER,
      MINIO_ROOT_PASSWORD,
      ...quiet,
    });
    const settings = {
      S3_ENDPOINT: `http://127.0.0.1:${port}`,
      S3_BUCKET: 'files',
      S3_ACCESS_KEY_ID: MINIO_ROOT_USER,
      S3_SECRET_ACCESS_KEY: MINIO_ROOT_PASSWORD,
    };
    return { ...engine, settings };
  }

  async replicaSet(size = 3) {
    const starting = ['a', 'b', 'c'].slice(0, size).map(async (dbpath) => {
      const port = await freePort();
      await mkdir(join(this.folder, dbpath));
      const words = `--dbpath ${dbpath} --port ${port} --replSet set --oplogSize 64 --nounixsocket
        --wiredTigerCacheSizeGB 0.25 --quiet --setParameter diagnosticDataCollectionEnabled=false`;
      return this.run('mongod', port, words.split(/\s+/));
    });
    const nodes = await Promise.all(starting);
    const hosts = nodes.map(({ port }) => `127.0.0.1:${port}`);
    const MONGODB_URI = `mongodb://${hosts.join()}/slipway?replicaSet=set`;
    const ask = async (uri, command) => {
      const client = new MongoClient(uri);
      return client
        .db('admin')
        .command(command)
        .finally(() => client.close());
    };
    const members = hosts.map((host, _id) => ({ _id, host }));
    const settings = { electionTimeoutMillis: 3000, heartbeatIntervalMillis: 500 };
    await ask(`mongodb://${hosts[0]}/?directConnection=true`, {
      replSetInitiate: { _id: 'set', members, settings },
    });
    const primary = async () => nodes[hosts.indexOf((await ask(MONGODB_URI, { hello: 1 })).me)];
    // A member that has just joined has no vote yet.
    await soon(async () => {
      const { votingMembersCount } = await ask(MONGODB_URI, { replSetGetStatus: 1 });
      if (votingMembersCount < size) throw new Error('The replica set is not whole.');
    });
    return { primary, settings: { MONGODB_URI } };
  }

  /** With the configuration that ships, changed only in its addresses and paths. */
  async nginx(port, serverPorts, { hasTls = false } = {}) {
    let text = await readFile('docker/nginx.conf', 'utf8');
    const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
    text = text
      .replace('http {', `http {${paths.map((name) => `${name}_temp_path ${name};`).join('')}`)
      .replace('/dev/stdout', 'access.log')
      .replaceAll(/server slipway-(\d):3000(.*)/g, (_, number, rest) =>
        serverPorts[number - 1] ? `server 127.0.0.1:${serverPorts[number - 1]}${rest}` : '',
      )
      .replace('listen 80', `listen 127.0.0.1:${port}${hasTls ? ' ssl' : ''}`);
    if (hasTls) {
      text = text.replaceAll(/# (ssl_\w+) \/etc\/nginx\/tls\//g, '$1 ');
      const words = `req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem`;
      execFileSync(inject('engines').openssl, words.split(' '), {
        cwd: this.folder,
        stdio: 'pipe',
      });
    }
    await writeFile(join(this.folder, 'nginx.conf'), text);
    const user = process.getuid() === 0 ? 'user root;' : '';
    const alone = `daemon off; master_process off; pid nginx.pid; ${user}`;
    const words = ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', alone];
    return this.run('nginx', port, words);
  }

  /** The ports of the servers that nginx has passed requests to, whose path has this in it. */
  async serversOf(part) {
    const lines = (await readFile(join(this.folder, 'access.log'), 'utf8')).split('\n');
    const own = lines.filter((line) => line.includes(part));
    return [...new Set(own.map((line) => Number(/:(\d+) \S+$/.exec(line)[1])))];
  }
}
