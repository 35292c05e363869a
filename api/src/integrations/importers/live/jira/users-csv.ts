import { parse } from 'csv-parse/sync';
import { messageOf } from '../../../../core/config/start-error';
import { SourceError } from '../../source';
import { fold } from '../../vocabulary';

export interface ListedUser {
  id?: string;
  name: string;
  email: string;
}

function rowsOf(csv: string): string[][] {
  const delimiter = /^[^\n,]*?([;\t])/.exec(csv)?.[1] ?? ',';
  const options = { bom: true, relax_column_count: true, skip_empty_lines: true, trim: true };
  try {
    return parse(csv, { ...options, delimiter });
  } catch (error) {
    throw new SourceError(`The users CSV cannot be read: ${messageOf(error)}.`);
  }
}

/** The users export of a Jira Cloud site, which holds the addresses that its API hides. */
export function readUsersCsv(csv: string): ListedUser[] {
  const [header, ...records] = rowsOf(csv);
  if (!header) return [];
  const columns = header.map(fold);
  if (!columns.includes('username') || !columns.includes('email')) {
    throw new SourceError('The users CSV needs the columns “User name” and “email”.');
  }
  return records.flatMap((record) => {
    const cell = (column: string): string => record[columns.indexOf(column)] ?? '';
    const [id, name, email] = [cell('userid'), cell('username'), cell('email')];
    return email ? [{ ...(id && { id }), name, email }] : [];
  });
}
