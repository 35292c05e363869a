import { excerpt } from '../excerpt';
import type { Table, TableHeader } from '../tables/table';
import { readTableRows, type TableRow, type TableSchema } from '../tables/table-rows';
import type { FileReader, IssueDraft } from './file-format';

export type RowDraft = Omit<IssueDraft, 'line' | 'place'>;

/** Reads a draft from each row below the header, and says which sheets it leaves alone. */
export function tableDrafts<Field extends string>(
  tables: Table[],
  header: TableHeader,
  schema: TableSchema<Field>,
  translate: (row: TableRow<Field>) => RowDraft,
): FileReader['drafts'] {
  return async function* drafts(notes) {
    for (const { name } of tables) {
      if (name === undefined || name === header.table.name) continue;
      notes?.warn(
        'sheets were not imported',
        `The sheet ${excerpt(name)} was not imported. An import reads one sheet, ` +
          `here ${excerpt(header.table.name ?? '')}.`,
      );
    }
    for await (const row of readTableRows(header, schema)) {
      yield { line: row.line, place: row.place, ...translate(row) };
    }
  };
}
