import { ScratchStore } from '../scratch-store';
import { damagedWorkbook, MAX_TEXT, type WorkbookArchive } from './workbook-archive';

const MAX_SHARED_STRINGS = 10_000_000;

/** Joins the runs of one cell's text, without their phonetic hints. */
export class CellText {
  private collected = '';
  private isInText = false;
  private isInHint = false;

  open(tag: string): void {
    if (tag === 'rPh') this.isInHint = true;
    this.isInText = (tag === 't' || tag === 'v') && !this.isInHint;
  }

  close(tag: string): void {
    if (tag === 'rPh') this.isInHint = false;
    this.isInText = false;
  }

  add(text: string): void {
    if (this.isInText) this.collected += text;
    if (this.collected.length > MAX_TEXT) throw damagedWorkbook('a cell is over 4 MB');
  }

  take(): string {
    const text = this.collected
      .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .replace(/\r\r?\n|\r/g, '\n');
    this.collected = '';
    return text;
  }
}

/** The texts that cells refer to by number. They are read only as far as they are asked for. */
export class SharedStrings {
  private readonly store = new ScratchStore();
  private readonly steps: AsyncGenerator<void>;

  constructor(archive: WorkbookArchive, part: string) {
    const text = new CellText();
    this.steps = archive.stream(part, {
      open: (tag) => text.open(tag),
      text: (piece) => text.add(piece),
      close: (tag) => {
        text.close(tag);
        if (tag === 'si') this.store.add(text.take());
      },
    });
  }

  async readUpTo(index: number): Promise<void> {
    while (this.store.size <= index) {
      if (index > MAX_SHARED_STRINGS || (await this.steps.next()).done) {
        throw damagedWorkbook('a cell refers to a text that is missing');
      }
    }
  }

  get(index: number): string {
    return this.store.get(index);
  }

  async close(): Promise<void> {
    this.store.close();
    await this.steps.return(undefined);
  }
}
