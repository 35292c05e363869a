import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Report } from './report';

/** A period goes by its first day, which a spreadsheet reads as a date. */
const IS_PERIOD = /^\d{4}-\d\d-\d\d$/;

/** With a byte order mark, without which Excel misreads all but Latin letters. */
export function csvOf({ pointName, series, points }: Report): string {
  const rows = points.map(({ key, label, values }) => [
    IS_PERIOD.test(key) ? key : label,
    ...series.map((one) => values[one.key] ?? (one.stack ? 0 : '')),
  ]);
  const header = [pointName, ...series.map(({ label }) => label)];
  return `\uFEFF${stringify([header, ...rows], { escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\n\r]/ })}`;
}
