import { attachmentsPath } from '@slipway/shared-types';

/** The second step of an upload, made as a stranger would: with the address and nothing else. */
export async function sendBytes(url, content) {
  const form = new FormData();
  form.append('file', new Blob([content]), 'ignored');
  const response = await fetch(url, { method: 'POST', body: form });
  return { status: response.status, body: response.ok ? undefined : await response.json() };
}

/** The first step. `at` is the attachment's own path. */
export async function announce(person, slug, issue, file) {
  const list = `${attachmentsPath(slug, issue)}/`;
  const { asset_id: id, upload_data } = await person.post(list, file);
  return { id, list, at: `${list}${id}/`, url: upload_data.url };
}

/** All three steps. */
export async function attach(
  person,
  slug,
  issue,
  name = 'notes.txt',
  content = 'Hello',
  type = '',
) {
  const size = Buffer.byteLength(content);
  const upload = await announce(person, slug, issue, { name, type, size });
  await sendBytes(upload.url, content);
  await person.patch(upload.at);
  return upload;
}
