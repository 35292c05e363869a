import { countFilled, headerCandidates } from '../csv/csv-header';
import { excerpt } from '../excerpt';
import { ImportFileError } from '../source';
import { fold } from '../vocabulary';

const OTHER_TOOLS: [string, string[]][] = [
  ['Linear', ['ID', 'Team', 'Title']],
  ['Asana', ['Task ID', 'Name']],
  ['Trello', ['Card ID', 'Card Name']],
];
const ADVICE = 'Upload a CSV export from Jira.';
const COLUMNS_NAMED = 6;

/** Refuses JSON and markup before a line inside them can be mistaken for a CSV header. */
export function refuseStructuredText(head: string): void {
  const start = head.trimStart();
  if (/^(?:\{\s*["}]|\[\s*[[{"\]])/.test(start)) {
    throw new ImportFileError(`The file is JSON, not CSV. ${ADVICE}`);
  }
  if (/^<(?:\?xml|!doctype|!--|html|rss|table)/i.test(start)) {
    throw new ImportFileError(`The file is XML or a web page, not CSV. ${ADVICE}`);
  }
}

/** Says what a file that no format recognises appears to be. */
export function explainUnrecognised(head: string): ImportFileError {
  const rows = headerCandidates(head).map(({ cells }) => cells);
  for (const cells of rows) {
    const names = new Set(cells.map(fold));
    const tool = OTHER_TOOLS.find(([, columns]) => columns.every((name) => names.has(fold(name))));
    if (tool) {
      return new ImportFileError(
        `The file looks like an export from ${tool[0]}: it has no Summary column. ${ADVICE}`,
      );
    }
  }
  const header = rows.find((cells) => countFilled(cells) > 1) ?? rows[0] ?? [];
  const names = header.slice(0, COLUMNS_NAMED).map(excerpt).join(', ');
  const found = names ? ` (it starts with ${names})` : '';
  return new ImportFileError(
    `The file has no Summary column${found}. Export from Jira as CSV with the Summary field included.`,
  );
}
