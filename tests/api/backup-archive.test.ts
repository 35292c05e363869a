import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { Archive } from '../../api/src/features/backups/archive-reader';
import { FIXTURES, restore, scratchPath } from '../support/backups';

const SAMPLE = join(FIXTURES, 'archive-1-database-4.zip');
const whole = await readFile(SAMPLE);
const ISSUES = 'database/issue_rows.bson';

const parts = {};
const zip = await openPromise(SAMPLE);
for await (const entry of zip.eachEntry()) {
  parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
}
const manifest = JSON.parse(parts['manifest.json']);

function zipOf(entries) {
  const packed = new ZipFile();
  for (const [name, bytes] of Object.entries(entries)) {
    if (bytes) packed.addBuffer(Buffer.from(bytes), name, { compress: false });
  }
  packed.end();
  return buffer(packed.outputStream);
}

const stating = (fields, entries) =>
  zipOf({ ...parts, ...entries, 'manifest.json': JSON.stringify({ ...manifest, ...fields }) });

/** With a checksum that fits. */
function holding(name, content, entry = name) {
  const digest = createHash('sha256').update(content).digest('hex');
  return stating({ parts: { ...manifest.parts, [name]: digest } }, { [entry]: content });
}

/** No ZIP writer would take such a name. */
async function escaping() {
  const bytes = await holding('files/../../up', 'Up', 'files/xx/xx/up');
  return Buffer.from(bytes.toString('latin1').replaceAll('xx/xx/up', '../../up'), 'latin1');
}

function flipped(position) {
  const bytes = Buffer.from(whole);
  bytes[position] ^= 1;
  return bytes;
}

test.each([
  ['is empty', () => '', 'is not a Slipway backup'],
  ['is text', () => 'id,name\n1,Ada\n'.repeat(9), 'is not a Slipway backup'],
  ['is another ZIP file', () => zipOf({ 'manifest.json': '{}' }), 'is not a Slipway backup'],
  ['was compressed again', () => gzipSync(whole), 'undo that first'],
  ['is cut in half', () => whole.subarray(0, whole.length / 2), 'it is cut short'],
  ['lacks its last byte', () => whole.subarray(0, -1), 'it is cut short'],
  ['has one bit changed', () => flipped(whole.indexOf('IDAT') + 99), 'does not match its checksum'],
  ['lacks a part', () => zipOf({ ...parts, [ISSUES]: null }), `its part ${ISSUES} is missing`],
  ['lacks its manifest', () => zipOf({ ...parts, 'manifest.json': null }), 'manifest.json cannot'],
  ['has half a row', () => holding(ISSUES, parts[ISSUES].subarray(0, 99)), `${ISSUES} cannot be`],
  ['has a short secret', () => holding('secret', 'short'), 'no valid secret'],
  [
    'is of a later format',
    () => stating({ format: 2, release: '9.0.0', parts: 1 }),
    'newer Slipway (9.0.0)',
  ],
  ['has a later database', () => stating({ database_format: 999 }), 'newer Slipway'],
  ['lists a path outside', () => holding('files/../up', 'Up', 'up'), 'which no backup holds'],
  ['lists a whole path', () => holding('imports//tmp/up', 'Up', 'up'), 'which no backup holds'],
  ['holds a path outside', escaping, 'its list of parts cannot be read'],
])('a file that %s is refused by its cause, and nothing is written', async (_what, make, cause) => {
  const path = await scratchPath();
  await writeFile(path, await make());
  const target = { settings: {}, dataDir: join(dirname(path), 'data') };
  await expect(restore(path, target, { isForced: true })).rejects.toThrow(cause);
  expect(await readdir(dirname(path))).toEqual(['backup.zip']);
});

test('a backup that was unpacked and packed again in another order is still read', async () => {
  const path = await scratchPath();
  const entries = [...Object.entries(parts), ['.DS_Store', 'Finder']].toReversed();
  await writeFile(path, await zipOf(Object.fromEntries(entries)));
  const archive = await Archive.open(path);
  archive.close();
  expect(archive.manifest).toEqual(manifest);
});
