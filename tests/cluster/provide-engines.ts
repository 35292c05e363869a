import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cacheDir, provideMongod } from '../../api/src/core/database/embedded/mongod-binary';

const PACKAGES = {
  'redis-server': 'redis-server',
  nginx: 'nginx',
  minio: 'minio-server',
  openssl: 'openssl',
};

/** Takes each program from PATH, or else installs them from conda-forge. */
export default async function provideEngines(project) {
  const prefix = join(cacheDir(), 'cluster-programs');
  const folders = [...process.env.PATH.split(delimiter), join(prefix, 'sbin'), join(prefix, 'bin')];
  const find = (name) =>
    folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  const missing = Object.keys(PACKAGES).filter((name) => !find(name));
  if (missing.length > 0) {
    if (!find('micromamba')) throw new Error(`Put micromamba on PATH, or ${missing.join(', ')}.`);
    const words = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
    execFileSync('micromamba', [...words, ...Object.values(PACKAGES)], { stdio: 'inherit' });
  }
  project.provide('engines', {
    ...Object.fromEntries(Object.keys(PACKAGES).map((name) => [name, find(name)])),
    mongod: await provideMongod(process.env.MONGOD_PATH, console.log),
  });
}
