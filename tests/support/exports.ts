import { expect } from 'vitest';

export async function exported(person, W, body) {
  const { id } = await person.post(`${W}/export-issues/`, body);
  const read = () => person.get(`${W}/export-issues/${id}/`);
  await expect.poll(read, { timeout: 30_000 }).toMatchObject({ status: 'completed' });
  return read();
}

export async function fileOf(person, { url }) {
  const response = await fetch(url, { headers: { Cookie: person.cookie } });
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}
