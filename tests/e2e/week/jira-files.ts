import { readFile } from 'node:fs/promises';
import { csvOf } from '../../support/jira-csv';

const REAL_BUGS = new URL('../../../../shared/samples/hadoop-bugs.csv', import.meta.url);
const numbers = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** From Jira Server, without keys. `WEEK_REAL_FILE=1` takes the Hadoop project's own instead. */
export async function bugFile() {
  if (process.env.WEEK_REAL_FILE) return { text: await readFile(REAL_BUGS), count: 2503 };
  const rows = numbers(30).map((number) => [
    `The name node fails in way ${number}`,
    13_400_000 + number,
    number % 3 ? 'Resolved' : 'Open',
    number % 5 ? 'Major' : 'Blocker',
    number % 3 ? 'Fixed' : '',
    '30/Sep/21 17:20',
    number % 3 ? '20/Jul/22 20:51' : '',
    '3.4.0',
    'It *fails*:\n\n{code}\nexit 1\n{code}',
  ]);
  const header =
    'Summary,Issue id,Status,Priority,Resolution,Created,Resolved,Affects Version/s,Description';
  return { text: csvOf([header.split(','), ...rows]), count: rows.length };
}

/** From Jira Cloud: Story 1 to Story `count`, of which the first 40 are to do. */
export function storyFile(count) {
  const rows = numbers(count).map((number) => [
    `Story ${number}`,
    `SHOP-${number}`,
    10_000 + number,
    number <= 40 ? 'To Do' : 'Backlog',
    number % 4 ? 'Medium' : 'High',
    'Kim Lee',
    number % 3 ? 'checkout' : 'search',
    '14/Mar/25 9:30 AM',
    `As a buyer I want *step ${number}*.`,
  ]);
  const header = 'Summary,Issue key,Issue id,Status,Priority,Reporter,Labels,Created,Description';
  return csvOf([header.split(','), ...rows]);
}
