// Does without a Docker engine what can be: Compose reads its files, and the Dockerfile's own steps
// are run in folders that stand for its stages. The base images and their packages are not covered.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from '../api/src/core/database/embedded/embedded-mongo';
import { provideMongod } from '../api/src/core/database/embedded/mongod-binary';
import { ROOT } from './dependencies.mjs';

const NEEDED = ['SECRET_KEY', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'];

const folder = mkdtempSync(join(tmpdir(), 'slipway-image-'));
const [build, image] = [join(folder, 'build'), join(folder, 'image')];
const dockerfile = readFileSync(join(ROOT, 'docker/Dockerfile'), 'utf8').replaceAll('\\\n', '');
const { PATH, HOME } = process.env;

function stated(pattern: RegExp): string {
  const text = pattern.exec(dockerfile)?.[1];
  if (!text) throw new Error(`The Dockerfile has nothing like ${pattern}.`);
  return text;
}

function readComposeFiles(): void {
  const env = { PATH, HOME, ...Object.fromEntries(NEEDED.map((name) => [name, 'set'])) };
  for (const file of ['docker/compose.yaml', 'docker/compose.cluster.yaml']) {
    execFileSync('docker-compose', ['-f', file, 'config', '--quiet'], {
      cwd: ROOT,
      env,
      stdio: 'inherit',
    });
  }
}

function buildStages(): void {
  execFileSync('git', ['clone', '--quiet', ROOT, build]);
  rmSync(join(build, '.git'), { recursive: true });
  const outside = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  const options = { cwd: build, env: Object.fromEntries(outside), stdio: 'inherit' } as const;
  execFileSync('sh', ['-c', stated(/^RUN (npm .+)/m)], options);
  for (const [, line = ''] of dockerfile.matchAll(/^COPY --from=build (.+)/gm)) {
    for (const source of line.split(' ').slice(0, -1)) {
      const from = source.replace('/app', build);
      cpSync(from, join(image, basename(source)), { recursive: true, verbatimSymlinks: true });
    }
  }
  rmSync(build, { recursive: true });
}

async function runImage(): Promise<void> {
  const words = (name: string): string[] =>
    JSON.parse(stated(new RegExp(`^${name} .*?(\\[.+)`, 'm')));
  const [program = '', ...entry] = words('ENTRYPOINT');
  const [probe = '', ...probing] = words('HEALTHCHECK');
  const DATA_DIR = join(folder, 'data');
  const env = {
    ...Object.fromEntries(
      stated(/^ENV (.+)/m)
        .split(' ')
        .map((pair) => pair.split('=')),
    ),
    PATH,
    DATA_DIR,
    HOST: '127.0.0.1',
    PORT: String(await freePort()),
    MONGOD_PATH: await provideMongod(process.env.MONGOD_PATH, console.log),
  };
  const server = spawn(program, [...entry, ...words('CMD')], { cwd: image, env, stdio: 'inherit' });
  const ended = once(server, 'exit');
  const isHealthy = async (): Promise<boolean> =>
    (await once(spawn(probe, probing, { env }), 'exit'))[0] === 0;
  while (server.exitCode === null && !(await isHealthy())) await pause(500);
  const page = await fetch(`http://127.0.0.1:${env.PORT}/`).finally(() => server.kill());
  if (!page.ok || (await ended)[0] !== 0)
    throw new Error('The image’s command did not serve the app and stop.');
}

try {
  readComposeFiles();
  buildStages();
  await runImage();
  const [size] = execFileSync('du', ['-sm', image]).toString().split('\t');
  console.log(`The compose files are valid, and the image’s ${size} MB of Slipway serve the app.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
