import { readSettings } from '../core/config/settings';
import { StartError } from '../core/config/start-error';
import type { Services } from '../core/services';
import { loadDemo } from '../demo/load-demo';
import { isSetUp, setupTokenOf } from '../features/auth/accounts';
import { Server } from '../server';

function tell(sentence: string): void {
  process.stdout.write(`${sentence}\n`);
}

async function greet(services: Services, port: number, hasDemo: boolean): Promise<void> {
  const { address, settings } = services;
  if (hasDemo) {
    const { emails, password } = await loadDemo(services);
    tell(`Demo sign-in: ${emails[0]} with the password ${password}`);
    tell(`The other fictional accounts have the same password: ${emails.slice(1).join(', ')}`);
  }
  const token = setupTokenOf(services);
  if (token && !(await isSetUp(services))) {
    tell(`Create the first account at ${address.url(`/sign-up?setup_token=${token}`)}`);
  }
  if (settings.PUBLIC_URL) tell(`Listening on ${settings.HOST}, port ${port}`);
  tell(`Slipway is ready at ${address.url()}`);
}

/** Serves until a signal says to stop, or the database is lost. */
export async function start(options: { demo?: boolean }, webFolder: string): Promise<void> {
  let end: (fault?: unknown) => void;
  const ended = new Promise<unknown>((resolve) => (end = resolve));
  // A terminal's Ctrl-C arrives once directly and once more through npm, so repeats are ignored.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => end());
  process.on('uncaughtException', (error) => end(error));

  const settings = readSettings(process.env);
  const server = new Server({ settings, webFolder, tell, onDatabaseLost: (error) => end(error) });
  try {
    const { services, port } = await server.start();
    process.on('unhandledRejection', services.report);
    await greet(services, port, options.demo === true);
    const fault = await ended;
    if (fault) throw fault;
  } finally {
    await server.stop();
  }
}

export function explainFailure(error: unknown): string {
  if (error instanceof StartError) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
