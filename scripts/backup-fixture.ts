// Keeps a backup of the demo workspace in today's formats, which every later release must restore.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attachmentsPath } from '@slipway/shared-types';
import { formatOf } from '../api/src/core/database/migrations';
import { ARCHIVE_FORMAT } from '../api/src/features/backups/archive-format';
import { MIGRATIONS } from '../api/src/migrations/migrations';
import { buildIfStale } from './build.mjs';
import { ROOT } from './dependencies.mjs';
import { SlipwayProcess } from './slipway-process';

/** The demo has no file of its own, and no text that has been edited since it was created. */
async function addToDemo(url: string, password: string): Promise<void> {
  const cookies = new Map<string, string>();
  let csrf_token = '';
  async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const isForm = body instanceof FormData;
    const answer = await fetch(new URL(path, url), {
      method,
      headers: {
        Cookie: [...cookies.values()].join('; '),
        'X-CSRFToken': csrf_token,
        ...(body && !isForm && { 'Content-Type': 'application/json' }),
      },
      body: isForm ? body : JSON.stringify(body),
    });
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${method} ${path} answered ${text}`);
    for (const cookie of answer.headers.getSetCookie()) {
      cookies.set(cookie.replace(/=.*/, ''), cookie.replace(/;.*/, ''));
    }
    return JSON.parse(text || 'null');
  }
  async function renewToken(): Promise<void> {
    ({ csrf_token } = await call<{ csrf_token: string }>('GET', '/auth/get-csrf-token/'));
  }
  await renewToken();
  await call('POST', '/auth/sign-in/', { email: 'maya@demo.example', password });
  await renewToken();
  const [project] = await call<{ id: string }[]>('GET', '/api/workspaces/demo/projects/');
  const issues = `/workspaces/demo/projects/${project?.id}/issues`;
  const { id } = await call<{ id: string }>('POST', `/api${issues}/`, { name: 'Kept for good' });
  const description_html = '<p>Written <strong>before</strong> the backup</p>';
  await call('PATCH', `/api${issues}/${id}/`, { description_html });

  const icon = await readFile(join(ROOT, 'web/public/icons/icon-192.png'));
  const attachments = attachmentsPath('demo', { id, project_id: project?.id ?? '' });
  const { asset_id, upload_data } = await call<{ asset_id: string; upload_data: { url: string } }>(
    'POST',
    `${attachments}/`,
    { name: 'icon.png', type: 'image/png', size: icon.length },
  );
  const form = new FormData();
  form.append('file', new Blob([icon]));
  await call('POST', upload_data.url, form);
  await call('PATCH', `${attachments}/${asset_id}/`);
}

const folder = join(ROOT, 'tests/fixtures/backups');
const path = join(folder, `archive-${ARCHIVE_FORMAT}-database-${formatOf(MIGRATIONS)}.zip`);
if (existsSync(path)) {
  console.error(`${path} is there already. A released format’s fixture is never replaced.`);
  process.exit(1);
}

const build = join(ROOT, process.env.TEST_BUILD ?? 'dist');
await buildIfStale(build, ['server']);
await mkdir(folder, { recursive: true });
const DATA_DIR = await mkdtemp(join(tmpdir(), 'slipway-fixture-'));
const slipway = new SlipwayProcess({ build, settings: { DATA_DIR }, flags: ['--demo'] });
try {
  await addToDemo(await slipway.ready, /the password (\S+)/.exec(slipway.output)?.[1] ?? '');
  const command = [join(build, 'server/slipway.js'), 'backup', path];
  execFileSync(process.execPath, command, { env: { DATA_DIR }, stdio: 'inherit' });
  await chmod(path, 0o644);
} finally {
  await slipway.stop();
  await rm(DATA_DIR, { recursive: true });
}
