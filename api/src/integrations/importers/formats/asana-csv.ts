import { plainToHtml } from '../plain-to-html';
import type { SourcePerson } from '../source';
import { readEstimate, readPerson, restoreId } from '../tables/cell-values';
import type { Table } from '../tables/table';
import { fieldsIn, findHeader, type TableRow, type TableSchema } from '../tables/table-rows';
import { vocabulary } from '../vocabulary';
import type { DraftStatus, FileReader } from './file-format';
import { tableDrafts, type RowDraft } from './table-format';

const FIELDS = {
  id: ['Task ID'],
  name: ['Name'],
  created: ['Created At'],
  completed: ['Completed At'],
  modified: ['Last Modified'],
  section: ['Section/Column, Column, Section'],
  assignee: ['Assignee'],
  email: ['Assignee Email'],
  start: ['Start Date'],
  due: ['Due Date'],
  tags: ['Tags'],
  notes: ['Notes'],
  projects: ['Projects'],
  parent: ['Parent task'],
  blocked_by: ['Blocked By (Dependencies)'],
  blocking: ['Blocking (Dependencies)'],
  priority: ['Priority'],
  points: ['Story Points, Points'],
};
type Field = keyof typeof FIELDS;

const SCHEMA: TableSchema<Field> = { fieldOf: vocabulary(FIELDS), required: 'name' };
/** Any table may have a Task ID and a Name. */
const TELLING: Field[] = ['modified', 'section', 'parent', 'email'];

/** A section is a state. Asana's stand-ins for a missing one are not. */
export function sectionStatus(name: string): DraftStatus | null {
  return /^(?:\(no section\)|untitled section)$/i.test(name) ? null : { name };
}

export function asanaCsv(tables: Table[]): FileReader | undefined {
  const header = findHeader(tables, SCHEMA);
  const fields = fieldsIn(header?.cells ?? [], SCHEMA);
  if (!header || !fields.has('id') || !TELLING.some((name) => fields.has(name))) return undefined;
  return {
    format: 'asana_csv',
    idPrefix: 'asana:',
    refersByTitle: true,
    // Spreadsheets round Asana's 16-digit ids, which makes those of different tasks equal.
    keepsRepeatedIds: true,
    drafts: tableDrafts(tables, header, SCHEMA, translate),
  };
}

function translate(row: TableRow<Field>): RowDraft {
  const section = row.text('section');
  return {
    id: restoreId(row.text('id')),
    title: row.text('name'),
    status: sectionStatus(section),
    outcome: row.text('completed') ? 'completed' : undefined,
    priority: row.text('priority'),
    labels: row.list('tags'),
    dates: {
      start: row.text('start'),
      target: row.text('due'),
      created: row.text('created'),
      updated: row.text('modified'),
      completed: row.text('completed'),
    },
    parent: row.text('parent'),
    relations: (['blocked_by', 'blocking'] as const).flatMap((type) =>
      row.texts(type).map((issue) => ({ type, issue })),
    ),
    looseCells: row.cells(),
    unusedColumns: row.contradictions(['name', 'section', 'priority', 'start', 'due']),
    details: () => ({
      description_html: plainToHtml(row.texts('notes').join('\n\n')),
      assignees: assigneesOf(row),
      estimate: readEstimate(row.text('points')),
      modules: row.list('projects').map((name) => ({ name })),
      // A completed task leaves its section's state, so the section is kept as well.
      fields: section ? [{ name: 'Section', kind: 'option', value: section }] : [],
    }),
  };
}

function assigneesOf(row: TableRow<Field>): SourcePerson[] {
  const name = row.text('assignee');
  const person = readPerson(row.text('email') || name);
  return person ? [{ ...person, name: name || person.name }] : [];
}
