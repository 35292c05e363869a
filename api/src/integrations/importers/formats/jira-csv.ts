import type { SourceField, SourcePerson } from '../source';
import { readEstimate, readNumber, readPerson, restoreId } from '../tables/cell-values';
import { countFilled, type Table } from '../tables/table';
import { fieldsIn, findHeader, type TableRow, type TableSchema } from '../tables/table-rows';
import { groupNamed } from './common-words';
import type { FileKnowledge, FileReader, IssueDetails } from './file-format';
import {
  datesIn,
  jiraText,
  readAttachments,
  readComments,
  readLink,
  readWorklogs,
} from './jira-cells';
import {
  jiraField,
  jiraResolutionPlaceholder,
  propertyName,
  type JiraField,
  type JiraRole,
} from './jira-vocabulary';
import { tableDrafts, type RowDraft } from './table-format';

type Row = TableRow<JiraField>;

const SCHEMA: TableSchema<JiraField> = { fieldOf: jiraField, required: 'summary' };
const SINGLE_FIELDS: JiraField[] = [
  'summary',
  'status',
  'priority',
  'type',
  'points',
  'start',
  'due',
];

export function jiraCsv(tables: Table[]): FileReader | undefined {
  const header = findHeader(tables, SCHEMA);
  if (!header) return undefined;
  // Anyone's table can have a Summary. Without ids, nearly all the other names must be Jira's too.
  const fields = fieldsIn(header.cells, SCHEMA);
  const known = header.cells.filter((cell) => jiraField(cell) || propertyName(cell) !== cell);
  const hasIds = fields.has('id') || fields.has('key');
  if (!hasIds && known.length < countFilled(header.cells) * 0.8) return undefined;
  return {
    format: 'jira_csv',
    idPrefix: '',
    drafts: tableDrafts(tables, header, SCHEMA, translate),
  };
}

function translate(row: Row): RowDraft {
  const resolution = row.cells('resolution').filter(({ text }) => !jiraResolutionPlaceholder(text));
  const isResolved = resolution.length > 0 || row.text('resolved') !== '';
  const outcome = groupNamed(resolution[0]?.text ?? '') === 'cancelled' ? 'cancelled' : undefined;
  const roles: JiraRole[] = ['lead', 'watchers', 'creator', 'reporter', 'assignee'];
  return {
    id: restoreId(row.text('id')),
    key: row.text('key'),
    title: row.text('summary'),
    status: {
      name: row.text('status'),
      declared: groupNamed(row.text('category')),
      implied: isResolved ? (outcome ?? 'completed') : 'unstarted',
    },
    outcome,
    priority: row.text('priority'),
    labels: row.list('labels'),
    dates: {
      start: row.text('start'),
      target: row.text('due'),
      created: row.text('created'),
      updated: row.text('updated'),
      completed: row.text('resolved'),
    },
    otherDates: datesIn(
      [...row.texts('comments'), ...row.texts('attachments')],
      row.texts('worklogs'),
    ),
    people: roles.flatMap((role) => peopleIn(row, role)),
    parent: row.texts('parent').find(restoreId) ?? row.text('epic'),
    relations: [
      ...row.cells('outward').map((cell) => readLink(cell, true)),
      ...row.cells('inward').map((cell) => readLink(cell, false)),
    ],
    looseCells: [
      ...resolution,
      ...row.cells().map(({ header, text }) => ({ header: propertyName(header), text })),
      ...row.cells('duration').filter(({ text }) => readNumber(restoreId(text)) === undefined),
    ],
    unusedColumns: [
      ...row
        .cells('unused')
        .flatMap(({ header, text }) => (/^(?:0|\{\})$/.test(text) ? [] : header)),
      ...row.contradictions(SINGLE_FIELDS),
    ],
    details: (file) => detailsOf(row, file),
  };
}

function detailsOf(row: Row, file: FileKnowledge): IssueDetails {
  return {
    description_html: jiraText(row.texts('description').join('\n\n'), file),
    author: peopleIn(row, 'reporter')[0] ?? peopleIn(row, 'creator')[0] ?? null,
    assignees: peopleIn(row, 'assignee'),
    subscribers: peopleIn(row, 'watchers'),
    type: row.text('type') || null,
    estimate: readEstimate(row.text('points')),
    cycles: row.texts('sprints').map((name) => ({ name: name.trim() })),
    modules: row.texts('components').map((name) => ({ name: name.trim() })),
    fields: durationsIn(row),
    comments: readComments(row.texts('comments'), file),
    attachments: readAttachments(row.texts('attachments'), file),
    ...readWorklogs(row.texts('worklogs'), file),
  };
}

/** Jira Cloud has a column of account ids beside each column of names. */
function peopleIn(row: Row, role: JiraRole): SourcePerson[] {
  const ids = row.texts(`${role} id`).map((id) => id.trim());
  const names = row.texts(role);
  if (names.length === 0) return ids.map((id) => ({ id, name: id }));
  // Jira Server can give the number of watchers in place of their names.
  if (role === 'watchers' && ids.length === 0 && /^\d+$/.test(names.join(' '))) return [];
  const arePaired = ids.length === names.length;
  return names.flatMap((name, index) => readPerson(name, arePaired ? ids[index] : '') ?? []);
}

/** Estimates and time spent are written in seconds. */
function durationsIn(row: Row): SourceField[] {
  return row.cells('duration').flatMap(({ header, text }) => {
    const seconds = readNumber(restoreId(text));
    if (seconds === undefined) return [];
    return { name: `${header} (hours)`, kind: 'number', value: Math.round(seconds / 36) / 100 };
  });
}
