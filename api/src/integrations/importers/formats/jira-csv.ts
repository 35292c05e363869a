import { findHeader, readCsvTable, type CsvRow, type CsvSchema } from '../csv/csv-table';
import type { StatusGroup } from '../source';
import { wikiToHtml } from '../wiki-markup/wiki-to-html';
import type { FileFormat, IssueDraft } from './file-format';
import {
  jiraField,
  jiraGroup,
  jiraPriority,
  jiraResolutionPlaceholder,
  type JiraField,
} from './jira-vocabulary';

const SCHEMA: CsvSchema<JiraField> = { fieldOf: jiraField, required: 'summary' };

export const jiraCsv: FileFormat = {
  name: 'jira_csv',
  recognise(file) {
    const header = findHeader(file.head, SCHEMA);
    if (!header) return undefined;
    return async function* readDrafts() {
      for await (const row of readCsvTable(file, header, SCHEMA)) yield translate(row);
    };
  },
};

function translate({ line, values, otherColumns }: CsvRow<JiraField>): IssueDraft {
  const text = (field: JiraField): string => values[field]?.[0]?.trim() ?? '';
  const status = text('status');
  const resolution = jiraResolutionPlaceholder(text('resolution')) ? '' : text('resolution');
  return {
    line,
    id: restoreId(text('id')),
    key: text('key'),
    title: text('summary'),
    descriptionHtml: () => wikiToHtml(values.description?.join('\n\n') ?? ''),
    status: status
      ? {
          name: status,
          declared: jiraGroup(text('category')),
          named: jiraGroup(status),
          implied: impliedGroup(resolution, text('resolved')),
        }
      : null,
    priority: { name: text('priority'), value: jiraPriority(text('priority')) },
    labels: values.labels?.flatMap((cell) => cell.split(',')) ?? [],
    dates: {
      start: text('start'),
      target: text('due'),
      created: text('created'),
      updated: text('updated'),
      completed: text('resolved'),
    },
    // The resolution helps to place a status, but is not itself kept.
    unusedColumns: [...otherColumns, ...(resolution ? ['Resolution'] : []), ...surplus(values)],
  };
}

/** Fields that hold one value but whose repeated columns disagree. The first column is used. */
function surplus(values: CsvRow<JiraField>['values']): string[] {
  return Object.entries(values)
    .filter(([field]) => field !== 'labels' && field !== 'description')
    .filter(([, cells]) => cells.some((cell) => cell !== cells[0]))
    .map(([field]) => `a further ${field} column`);
}

function impliedGroup(resolution: string, resolvedAt: string): StatusGroup {
  if (!resolution && !resolvedAt) return 'unstarted';
  return jiraGroup(resolution) === 'cancelled' ? 'cancelled' : 'completed';
}

/** Spreadsheets reformat ids as numbers: 10,084 and 10084.0 can be undone, 1.34E+07 cannot. */
function restoreId(cell: string): string {
  if (/^\d[.,]?\d*e\+?\d\d?$/i.test(cell.slice(0, 30))) return '';
  const id = cell.replace(/^'/, '').replace(/(?<=\d)[.,]00?$/, '');
  return /^\d[\d,.'’\s]*$/.test(id) ? id.replace(/\D/g, '') : id;
}
