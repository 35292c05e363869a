import type { SourcePerson } from '../source';

/** Spreadsheets reformat ids as numbers: 10,084 and 10084.0 can be undone, 1.34E+07 cannot. */
export function restoreId(cell: string): string {
  if (/^\d[.,]?\d*e\+?\d\d?$/i.test(cell.slice(0, 30))) return '';
  const id = cell.replace(/^'/, '').replace(/(?<=\d)[.,]00?$/, '');
  return /^\d{1,3}(?:[,.'’\s]\d{3})+$/.test(id) ? id.replace(/\D/g, '') : id;
}

const AMBIGUOUS_NUMBER = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_NUMBER = /^[-+]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const NUMBER = /^[-+]?(?:(?:0|[1-9]\d{0,14})(?:[.,]\d+)?|\d(?:[.,]\d+)?e[-+]\d\d?)$/i;

/** Undefined for text, for codes such as 007, and for 1,234 and 1.234, which could mean either. */
export function readNumber(cell: string): number | undefined {
  if (cell.length > 40) return undefined;
  const written = cell.normalize('NFKC').trim().replace('−', '-');
  if (AMBIGUOUS_NUMBER.test(written)) return undefined;
  const grouping = GROUPED_NUMBER.exec(written)?.[1];
  const text = grouping ? written.replaceAll(grouping, '') : written;
  return NUMBER.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/** What people and spreadsheets write in a cell that has no value. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—]?|#?n\/a|none|null|nat|nan|#(?:div\/0!|value!|ref!|num!|name\?))$/i.test(
    cell.trim(),
  );
}

/** Points, or a size such as XL. */
export function readEstimate(cell: string): number | string | null {
  return isPlaceholder(cell) ? null : (readNumber(cell) ?? cell.trim());
}

/** A name, an address, or both as in `Kim Lee <kim@example.com>`. */
export function readPerson(cell: string, id?: string): SourcePerson | null {
  const text = cell.trim();
  if (isPlaceholder(text) || /^(?:unassigned|nobody)$/i.test(text))
    return id ? { id, name: id } : null;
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
