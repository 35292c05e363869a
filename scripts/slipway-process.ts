import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';

export interface ProcessOptions {
  /** The folder that Slipway was built into. */
  build: string;
  settings: Record<string, string>;
  flags?: string[];
}

/** A built Slipway in a process of its own, for tests, benchmarks and screenshots. */
export class SlipwayProcess {
  output = '';
  /** Resolves to the exit code, which is null after a kill. */
  readonly exited: Promise<number | null>;
  /** Resolves to the address that it prints, or rejects with what it printed instead. */
  readonly ready: Promise<string>;
  private readonly child: ChildProcess;

  constructor({ build, settings, flags = [] }: ProcessOptions) {
    // The developer's own settings must not lead a test to their data.
    const { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, SystemRoot } = process.env;
    const env = { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, SystemRoot, PORT: '0', ...settings };
    const child = spawn(process.execPath, [join(build, 'server/slipway.js'), 'start', ...flags], {
      env,
    });
    this.child = child;
    this.exited = new Promise((resolve) => child.on('close', resolve));
    this.ready = new Promise((resolve, reject) => {
      const hear = (text: Buffer): void => {
        this.output += text.toString();
        const url = /Slipway is ready at (\S+)\n/.exec(this.output)?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.on('close', () => reject(new Error(this.output.trim())));
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
