import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { isRunning } from '../../config/data-dir-lock';
import { readIfPresent } from '../../config/durable-file';

const PATIENCE_MS = 20_000;

async function commandLineOf(pid: number): Promise<string> {
  const [program, ...args] =
    process.platform === 'win32'
      ? ['powershell', '-c', `(Get-CimInstance Win32_Process -Filter ProcessId=${pid}).CommandLine`]
      : ['ps', '-ww', '-o', 'command=', '-p', String(pid)];
  const reading =
    process.platform === 'linux'
      ? readIfPresent(`/proc/${pid}/cmdline`)
      : promisify(execFile)(program, args).then(({ stdout }) => stdout);
  // The process may end while it is being looked at.
  return (await reading.catch(() => '')) ?? '';
}

/** Stops the `mongod` that a crashed Slipway left running on this folder, and no other process. */
export async function stopLeftOverMongod(dbPath: string): Promise<void> {
  const pid = Number.parseInt((await readIfPresent(join(dbPath, 'mongod.lock'))) ?? '');
  const isThere = async (): Promise<boolean> => {
    const command = pid > 0 && isRunning(pid) ? await commandLineOf(pid) : '';
    return command.includes('--replSet') && command.includes(dbPath);
  };
  if (!(await isThere())) return;

  process.kill(pid, 'SIGTERM');
  const deadline = Date.now() + PATIENCE_MS;
  while (await isThere()) {
    if (Date.now() > deadline) process.kill(pid, 'SIGKILL');
    await pause(50);
  }
}
