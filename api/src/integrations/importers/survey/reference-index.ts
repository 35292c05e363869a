import type { FileReader } from '../formats/file-format';
import { restoreId } from '../tables/cell-values';
import { oneLine, type CheckedRecord } from './checked-records';

/** Turns what a record calls its parent and its related issues into references for the pipeline. */
export class ReferenceIndex {
  /** By title. Titles repeat, so a record means the nearest one above it, or else the first. */
  private readonly first = new Map<string, string>();
  private readonly mentioned = new Set<string>();

  constructor(private readonly reader: FileReader) {}

  observe({ draft, externalId }: CheckedRecord): void {
    if (!this.reader.refersByTitle) return;
    if (!this.first.has(draft.title)) this.first.set(draft.title, externalId);
    const cells = [draft.parent ?? '', ...(draft.relations ?? []).map(({ issue }) => issue)];
    for (const cell of cells) {
      for (const name of [cell, ...cell.split(',')]) this.mentioned.add(oneLine(name));
    }
  }

  /** Forgets the titles that nothing refers to. */
  settle(): void {
    for (const title of this.first.keys()) if (!this.mentioned.has(title)) this.first.delete(title);
    this.mentioned.clear();
  }

  /** For one pass, which hands over each record after resolving its cells. */
  resolver(): ReferenceResolver {
    const nearest = new Map(this.first);
    const one = (cell: string): string => {
      const name = oneLine(cell);
      if (this.reader.refersByTitle && nearest.has(name)) return nearest.get(name) ?? name;
      if (/^[a-z]\w*-\d+$/i.test(name)) return name.toUpperCase();
      return this.reader.idPrefix + (restoreId(name) || name);
    };
    return {
      one,
      list: (cell) =>
        nearest.has(oneLine(cell)) ? [one(cell)] : cell.split(',').filter(oneLine).map(one),
      passed({ draft, externalId }) {
        if (nearest.has(draft.title)) nearest.set(draft.title, externalId);
      },
    };
  }
}

export interface ReferenceResolver {
  one(cell: string): string;
  list(cell: string): string[];
  passed(record: CheckedRecord): void;
}
