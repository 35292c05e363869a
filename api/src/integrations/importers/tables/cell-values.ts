import type { SourcePerson } from '../source';

/** Spreadsheets reformat ids as numbers: 10,084 and 10084.0 can be undone, 1.34E+07 cannot. */
export function restoreId(cell: string): string {
  if (/^\d[.,]?\d*e\+?\d\d?$/i.test(cell.slice(0, 30))) return '';
  const id = cell.replace(/^'/, '').replace(/(?<=\d)[.,]00?$/, '');
  return /^\d{1,3}(?:[,.'’\s]\d{3})+$/.test(id) ? id.replace(/\D/g, '') : id;
}

/** Undefined for text, for codes such as 007, and for 1,234, whose comma could mean either. */
export function readNumber(cell: string): number | undefined {
  const text = cell.trim().replace('−', '-');
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  const isNumber = /^[-+]?(?:0|[1-9]\d{0,14})(?:[.,]\d+)?$/.test(text);
  return isNumber ? Number(text.replace(',', '.')) : undefined;
}

/** Points, or a size such as XL. */
export function readEstimate(cell: string): number | string | null {
  return readNumber(cell) ?? (cell.trim() || null);
}

/** A name, an address, or both as in `Kim Lee <kim@example.com>`. */
export function readPerson(cell: string, id?: string): SourcePerson | null {
  const text = cell.trim();
  if (/^(?:|-|unassigned|none|nobody|n\/a)$/i.test(text)) return id ? { id, name: id } : null;
  const found = /^(?:(.{0,200}?)\s*[<(])?([^\s<>()@]+@[^\s<>()@]+\.\w+)[>)]?$/.exec(
    text.slice(0, 500),
  );
  const [, name, address] = found ?? [];
  if (!address) return { id: id || text, name: text };
  const email = address.toLowerCase();
  return { id: id || email, name: name || address, email };
}

export function readPeople(cells: string[]): SourcePerson[] {
  return cells.flatMap((cell) => readPerson(cell) ?? []);
}
