import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

test('the server loads nothing that a description links to', async () => {
  const asked = [];
  const host = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void host.close());
  const url = `http://127.0.0.1:${host.address().port}`;

  const { admin, P } = await createTeam(server);
  const description_html =
    `<link rel="stylesheet" href="${url}/a"><link rel="preload" as="fetch" href="${url}/b">` +
    `<script src="${url}/c"></script><iframe src="${url}/d"></iframe><p>Text</p>`;
  const issue = await admin.post(`${P}/issues/`, { name: 'Links', description_html });
  await fetch(`${url}/last`);
  expect(issue.description_html).toBe('<p>Text</p>');
  expect(asked).toEqual(['/last']);
});

test('a whole HTML page gives its body', async () => {
  const { admin, P } = await createTeam(server);
  const description_html =
    '<!DOCTYPE html><html><head><title>T</title></head><body><p>Body</p></body></html>';
  expect(
    (await admin.post(`${P}/issues/`, { name: 'Page', description_html })).description_html,
  ).toBe('<p>Body</p>');
});
