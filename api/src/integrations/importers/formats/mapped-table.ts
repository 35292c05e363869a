import {
  columnField,
  isRepeatableColumn,
  type ColumnField,
  type ColumnMapping,
  type ColumnQuestion,
} from '@slipway/shared-types';
import { excerpt, shorten } from '../excerpt';
import { markdownToHtml } from '../markdown/markdown-to-html';
import { ColumnMappingNeeded, ImportFileError, type Priority } from '../source';
import { readEstimate, readPeople, readPerson, restoreId } from '../tables/cell-values';
import type { Table, TableHeader } from '../tables/table';
import {
  isEmpty,
  removeGuard,
  unnamed,
  type TableRow,
  type TableSchema,
} from '../tables/table-rows';
import { fold } from '../vocabulary';
import { findAnyHeader, guessColumns } from './column-guess';
import { priorityNamed } from './common-words';
import type { FileReader } from './file-format';
import { hashOf, numbered } from './stable-ids';
import { tableDrafts, type RowDraft } from './table-format';

const MAX_COLUMNS = 5000;
const ROWS_SHOWN = 5;
const LONGEST_SHOWN = 200;
const LIST = /[,;\n]/;
const ISSUE_KEY = /^[a-z]\w*-\d+$/i;

/** Any table, read as the user has mapped its columns. Asks for the mapping if there is none. */
export function mappedTable(tables: Table[], mapping: ColumnMapping | undefined): FileReader {
  const found = findAnyHeader(tables);
  if (!found) throw new ImportFileError('The file has no rows with values.');
  const header = { ...found, cells: found.cells.map((name, index) => name || unnamed(index)) };
  if (header.cells.length > MAX_COLUMNS) {
    throw new ImportFileError(`The table has more than ${MAX_COLUMNS} columns. Remove some.`);
  }
  if (!mapping) {
    const question = questionAbout(header);
    throw new ColumnMappingNeeded('Say what each column of the table holds.', question);
  }
  const fields = checked(mapping, header.cells);
  const schema: TableSchema<ColumnField> = {
    fieldOf: (_, position) => fields[position],
    required: 'title',
    isPositional: true,
  };
  const hasStatus = fields.includes('status');
  // Row 1 of one table is not row 1 of another, so ids count only among tables with these columns.
  const layout = hashOf(header.cells.map(fold).sort().join()).slice(0, 8);
  const idOf = (cell: string): string => {
    const id = restoreId(cell);
    return id && !ISSUE_KEY.test(id) ? id.replace(/^#/, '') : '';
  };
  return {
    format: header.table.kind,
    idPrefix: `table:${layout}:`,
    refersByTitle: fields.some((field) => field && /^(?:parent|block)/.test(field)),
    priorityOf: decoratedPriority,
    drafts: tableDrafts(tables, header, schema, (row) => {
      const id = idOf(row.text('id'));
      const key = ISSUE_KEY.test(row.text('id')) ? row.text('id') : '';
      return { id, key, number: Number(id), ...translate(row, hasStatus) };
    }),
  };
}

function questionAbout({ table, position, cells: headers }: TableHeader): ColumnQuestion {
  const below = table.top.slice(position + 1).filter((cells) => !isEmpty(cells));
  if (below.length === 0) throw new ImportFileError('The file has a header but no issues.');
  const shown = (text = ''): string => shorten(removeGuard(text).trim(), LONGEST_SHOWN);
  const rows = below.slice(0, ROWS_SHOWN).map((cells) => headers.map((_, at) => shown(cells[at])));
  return { headers: headers.map(shown), rows, guess: guessColumns(headers, below) };
}

function checked(mapping: ColumnMapping, headers: string[]): (ColumnField | undefined)[] {
  if (mapping.length !== headers.length) {
    throw new ImportFileError(
      `The mapping has ${mapping.length} columns, but the table has ${headers.length}.`,
    );
  }
  const fields = mapping.map((name, position) => {
    if (name === null) return undefined;
    const field = columnField.safeParse(name).data;
    if (!field)
      throw new ImportFileError(`${excerpt(name)} is not a field that a column can fill.`);
    if (!isRepeatableColumn(field) && mapping.indexOf(name) !== position) {
      throw new ImportFileError(`Only one column can be mapped to ${excerpt(name)}.`);
    }
    return field;
  });
  if (!fields.includes('title')) throw new ImportFileError('Map one of the columns to the title.');
  return fields;
}

/** "1 - High", or the scale on which 1 is the most urgent. */
function decoratedPriority(name: string): Priority | undefined {
  const scale: Priority[] = ['none', 'urgent', 'high', 'medium', 'low'];
  if (/^\d(?:[.,]0+)?$/.test(name)) return scale[parseInt(name)];
  return priorityNamed(name.replace(/^p?\d\b|priority/gi, ''));
}

function translate(row: TableRow<ColumnField>, hasStatus: boolean): Omit<RowDraft, 'id'> {
  const completed = row.text('completed');
  const isCompleted = /\d/.test(completed);
  return {
    title: row.text('title'),
    status: { name: row.text('status'), implied: isCompleted ? 'completed' : 'unstarted' },
    outcome: isCompleted && !hasStatus ? 'completed' : undefined,
    priority: row.text('priority'),
    labels: row.list('labels', LIST),
    dates: {
      start: row.text('start'),
      target: row.text('target'),
      created: row.text('created'),
      updated: row.text('updated'),
      completed,
    },
    parent: row.text('parent').replace(/^#(?=\d+$)/, ''),
    relations: (['blocked_by', 'blocking'] as const).flatMap((type) =>
      row.texts(type).map((issue) => ({ type, issue })),
    ),
    looseCells: row.cells('property'),
    unusedColumns: row.cells().map(({ header }) => header),
    details() {
      const seen = new Map<string, number>();
      return {
        description_html: markdownToHtml(row.texts('description').join('\n\n')),
        author: readPerson(row.text('author')),
        assignees: readPeople(row.list('assignees', LIST)),
        type: row.text('type') || null,
        estimate: readEstimate(row.text('estimate')),
        cycles: row.texts('cycle').map((name) => ({ name: name.trim() })),
        modules: row.list('modules', LIST).map((name) => ({ name })),
        links: row.list('links', /\n|[\s,;]+(?=https?:)/).map((url) => ({ url })),
        comments: row.texts('comments').map((text) => ({
          id: numbered(hashOf(text.trim()), seen),
          author: null,
          html: markdownToHtml(text),
          created_at: null,
        })),
      };
    },
  };
}
