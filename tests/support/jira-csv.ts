import { expect } from 'vitest';

export function csvOf(rows) {
  return rows
    .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(','))
    .join('\r\n');
}

/** Issues ABC-1 and on, newest first, as Jira exports them. */
export function jiraCsv(count) {
  const rows = Array.from({ length: count }, (_, index) => {
    const number = count - index;
    return [
      `Task ${number}`,
      `ABC-${number}`,
      10_000 + number,
      number % 2 ? 'Open' : 'Resolved',
      `*Step* ${number}`,
    ];
  });
  return csvOf([['Summary', 'Issue key', 'Issue id', 'Status', 'Description'], ...rows]);
}

export function formWith(text, fields = {}, name = 'jira.csv') {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', new Blob([text]), name);
  return form;
}

export async function importEnded(person, P, id) {
  const read = () => person.get(`${P}/imports/${id}/`);
  await expect
    .poll(async () => (await read()).end_time, { timeout: 100_000, interval: 50 })
    .not.toBeNull();
  return read();
}

export async function importFile(person, P, text, fields) {
  const { id } = await person.post(`${P}/imports/`, formWith(text, fields));
  return importEnded(person, P, id);
}
