import type { Context } from 'koa';
import { spreadsheetOf } from './spreadsheet';

export function sendCsv(ctx: Context, name: string, rows: string[][]): void {
  ctx.attachment(name);
  ctx.body = spreadsheetOf('csv', rows);
}
