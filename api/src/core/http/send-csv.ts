import { stringify } from 'csv-stringify/sync';
import type { Context } from 'koa';

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. */
export function sendCsv(ctx: Context, name: string, rows: string[][]): void {
  ctx.attachment(name);
  ctx.body = stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
  });
}
