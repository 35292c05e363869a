import { release } from 'node:os';
import { z } from 'zod';
import { readIfPresent } from '../../config/durable-file';

const logLine = z.object({ s: z.string(), msg: z.string(), attr: z.unknown().optional() });

function complaintIn(line: string): string | undefined {
  // The loader and the option parser write plain text.
  if (!line.startsWith('{') || !line.endsWith('}')) return line.trim() || undefined;
  if (!/"s":"[EF]"/.test(line)) return undefined;
  const { msg, attr } = logLine.parse(JSON.parse(line));
  return attr ? `${msg} ${JSON.stringify(attr)}` : msg;
}

/** MongoDB 8 is reported to fail on Linux 6.19 to 7.0.13 (SERVER-121912). */
export function isTroubledKernel(kernel: string): boolean {
  const [major = 0, minor = 0, patch = 0] = kernel.split(/\D/).map(Number);
  return (major === 6 && minor >= 19) || (major === 7 && minor === 0 && patch <= 13);
}

function wayOut(ending: string): string {
  if (ending === 'SIGILL')
    return 'It needs a processor with AVX or ARMv8.2-A; set MONGODB_URI to use a MongoDB elsewhere.';
  if (process.platform === 'linux' && isTroubledKernel(release())) {
    return 'MongoDB 8 is reported to fail on Linux 6.19 to 7.0.13: change the kernel, or set MONGODB_URI to use a MongoDB elsewhere.';
  }
  return 'Check free disk and memory, or set MONGODB_URI to use a MongoDB elsewhere.';
}

/** Why `mongod` ended, from its first complaint, and what to do about it. */
export async function explainMongodEnd(logPath: string, ending: string): Promise<string> {
  const lines = ((await readIfPresent(logPath)) ?? '').split('\n').slice(-200);
  const complaint = lines.map(complaintIn).find(Boolean)?.slice(0, 400);
  const reason = complaint ? `${ending}: ${complaint}` : ending;
  return `MongoDB stopped (${reason}); its log is ${logPath}. ${wayOut(ending)}`;
}
