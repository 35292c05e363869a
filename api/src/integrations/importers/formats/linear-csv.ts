import { DAY_MS } from '../dates/written-date';
import { markdownToHtml } from '../markdown/markdown-to-html';
import type { SourceGroup, StatusGroup } from '../source';
import { readEstimate, readPeople, readPerson, restoreId } from '../tables/cell-values';
import type { Table } from '../tables/table';
import { fieldsIn, findHeader, type TableRow, type TableSchema } from '../tables/table-rows';
import { vocabulary } from '../vocabulary';
import type { FileKnowledge, FileReader } from './file-format';
import { tableDrafts, type RowDraft } from './table-format';

const FIELDS = {
  id: ['ID'],
  team: ['Team'],
  title: ['Title'],
  description: ['Description'],
  status: ['Status'],
  estimate: ['Estimate'],
  priority: ['Priority'],
  project: ['Project'],
  creator: ['Creator'],
  assignee: ['Assignee'],
  labels: ['Labels'],
  cycleNumber: ['Cycle Number'],
  cycleName: ['Cycle Name'],
  cycleStart: ['Cycle Start'],
  cycleEnd: ['Cycle End'],
  created: ['Created'],
  updated: ['Updated'],
  started: ['Started'],
  completed: ['Completed'],
  cancelled: ['Canceled, Cancelled'],
  archived: ['Archived'],
  due: ['Due Date'],
  parent: ['Parent issue'],
  relates_to: ['Related to'],
  blocked_by: ['Blocked by'],
  duplicate: ['Duplicate of'],
  internal: ['UUID, Project ID, Project Milestone ID'],
  unused: ['Triaged, Time in status (minutes)'],
};
type Field = keyof typeof FIELDS;
type Row = TableRow<Field>;

const SCHEMA: TableSchema<Field> = { fieldOf: vocabulary(FIELDS), required: 'title' };
/** Any table may have an ID, a Title and a Team. */
const TELLING: Field[] = ['cycleNumber', 'cycleName', 'cancelled', 'parent'];

export function linearCsv(tables: Table[]): FileReader | undefined {
  const header = findHeader(tables, SCHEMA);
  const fields = fieldsIn(header?.cells ?? [], SCHEMA);
  const isLinear =
    fields.has('id') && fields.has('team') && TELLING.some((name) => fields.has(name));
  if (!header || !isLinear) return undefined;
  const drafts = tableDrafts(tables, header, SCHEMA, translate);
  return { format: 'linear_csv', idPrefix: 'linear:', drafts };
}

function translate(row: Row): RowDraft {
  return {
    id: '',
    key: row.text('id'),
    title: row.text('title'),
    status: { name: row.text('status'), implied: impliedGroup(row) },
    priority: row.text('priority'),
    labels: row.list('labels'),
    dates: {
      target: row.text('due'),
      created: row.text('created'),
      updated: row.text('updated'),
      completed: row.text('completed') || row.text('cancelled'),
      archived: row.text('archived'),
    },
    otherDates: [row.text('cycleStart'), row.text('cycleEnd')],
    parent: row.text('parent'),
    relations: (['relates_to', 'blocked_by', 'duplicate'] as const).flatMap((type) =>
      row.texts(type).map((issue) => ({ type, issue })),
    ),
    looseCells: row.cells(),
    unusedColumns: [
      ...[...row.cells('started'), ...row.cells('unused')].map(({ header }) => header),
      ...row.contradictions(['title', 'status', 'priority', 'estimate', 'due']),
    ],
    details: (file) => ({
      description_html: markdownToHtml(row.texts('description').join('\n\n'), {
        issueAt: (address) => /^https:\/\/linear\.app\/[^/]+\/issue\/(\w+-\d+)/.exec(address)?.[1],
      }),
      author: readPerson(row.text('creator')),
      assignees: readPeople(row.texts('assignee')),
      estimate: readEstimate(row.text('estimate')),
      cycles: cyclesOf(row, file),
      modules: row.texts('project').map((name) => ({ name: name.trim() })),
    }),
  };
}

function impliedGroup(row: Row): StatusGroup {
  if (row.text('cancelled')) return 'cancelled';
  if (row.text('completed')) return 'completed';
  return row.text('started') ? 'started' : 'unstarted';
}

function cyclesOf(row: Row, file: FileKnowledge): SourceGroup[] {
  const number = restoreId(row.text('cycleNumber'));
  const name = row.text('cycleName') || (number && `Cycle ${number}`);
  if (!name) return [];
  const start = file.day(row.text('cycleStart'));
  // A cycle ends at the midnight with which the next one starts.
  const next = file.day(row.text('cycleEnd'));
  const hasDayBefore = start !== null && next !== null && next > start;
  const end = hasDayBefore ? new Date(Date.parse(next) - DAY_MS).toISOString().slice(0, 10) : next;
  return [
    { id: `linear:${row.text('team')}:${number || name}`, name, start_date: start, end_date: end },
  ];
}
