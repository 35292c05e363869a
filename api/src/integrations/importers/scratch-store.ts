import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BUFFER_BYTES = 4 * 1024 * 1024;

/** Numbers texts in the order added, and moves them to disk once they outgrow a small buffer. */
export class ScratchStore {
  /** Text `n` lies between offsets `n` and `n + 1`. */
  private readonly offsets = [0];
  private readonly buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  private bytesOnDisk = 0;
  private file: number | undefined;

  get size(): number {
    return this.offsets.length - 1;
  }

  add(text: string): number {
    const bytes = Buffer.from(text);
    const start = this.offsets.at(-1) ?? 0;
    const buffered = start - this.bytesOnDisk;
    if (buffered + bytes.length <= BUFFER_BYTES) bytes.copy(this.buffer, buffered);
    else this.spill([this.buffer.subarray(0, buffered), bytes]);
    this.offsets.push(start + bytes.length);
    return this.size - 1;
  }

  get(index: number): string {
    const [start = 0, end = 0] = this.offsets.slice(index, index + 2);
    if (this.file === undefined || start >= this.bytesOnDisk) {
      return this.buffer.toString('utf8', start - this.bytesOnDisk, end - this.bytesOnDisk);
    }
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.file, bytes, 0, bytes.length, start);
    return bytes.toString();
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }

  private spill(pieces: Buffer[]): void {
    this.file ??= openNameless();
    for (const piece of pieces) {
      for (let done = 0; done < piece.length;) done += writeSync(this.file, piece, done);
      this.bytesOnDisk += piece.length;
    }
  }
}

/** The system frees the file when it is closed, even by a crash. */
function openNameless(): number {
  const path = join(tmpdir(), `slipway-import-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
