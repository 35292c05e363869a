import { request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import ExcelJS from 'exceljs';

export const MB = 1024 * 1024;

export function* spaces(megabytes) {
  const part = Buffer.alloc(MB, ' ');
  for (let sent = 0; sent < megabytes; sent += 1) yield part;
}

/** The parts and headers of a form with one file. */
export function formOfSize(megabytes) {
  function* parts() {
    yield '--edge\r\nContent-Disposition: form-data; name="file"; filename="large.csv"\r\n\r\n';
    yield* spaces(megabytes);
    yield '\r\n--edge--\r\n';
  }
  return [parts(), { 'Content-Type': 'multipart/form-data; boundary=edge' }];
}

/** Posts in chunks, unless the headers give a length, and stops sending at the answer. */
export function sendRaw(person, path, parts, headers) {
  return new Promise((resolve, reject) => {
    const all = { Cookie: person.cookie, Connection: 'keep-alive', ...person.headers, ...headers };
    const sending = request(person.server.url + path, {
      method: 'POST',
      headers: all,
      agent: false,
    });
    const source = Readable.from(parts, { highWaterMark: 1 });
    sending.on('error', reject).on('response', async (response) => {
      source.unpipe().destroy();
      resolve({ status: response.statusCode, body: await json(response) });
      sending.destroy();
    });
    source.pipe(sending);
  });
}

/** A few kilobytes that unpack to a thousand times as much. */
export async function expandingWorkbook() {
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet('Issues').addRows([['Title'], ['x'.repeat(12 * MB)]]);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
