import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from '@slipway/shared-types';
import { filesOf } from '../../core/files/disk-file-store';
import {
  OWN_EXPORT_VERSION,
  type ExportedIssue,
} from '../../integrations/importers/own/export-format';
import { fileKey } from '../attachments/stored-file';
import { textFileKey } from '../text-files/text-file';
import type { Exporting } from './exported-issues';
import { exportedProject } from './exported-projects';

const MB = 2 ** 20;
/** What is written inside the issues, as base64. An import reads an issue of up to 32 MB at once. */
const INLINE_BYTES = { issue: 27 * MB, all: 134 * MB };
/** A multiple of three, so that no piece but the last is padded. */
const PIECE_BYTES = 3 * 2 ** 18;
const PIECE_FRAME = 80;
const NAMES_SHOWN = 10;

type File = ExportedIssue['attachments'][number];
type Waiting = File & { issueKey: string };

function base64Length(bytes: number): number {
  return Math.ceil(bytes / 3) * 4;
}

function bytesOf({ services, reader }: Exporting, file: File): Promise<Readable | undefined> {
  const place = { workspace_id: reader.workspaceId, id: file.id };
  return filesOf(services).read((file.is_embedded ? textFileKey : fileKey)(place));
}

async function* piecesOf(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const chunk of bytes) {
    rest = Buffer.concat([rest, chunk]);
    for (; rest.length > PIECE_BYTES; rest = rest.subarray(PIECE_BYTES))
      yield rest.subarray(0, PIECE_BYTES);
  }
  yield rest;
}

function listed(files: Waiting[]): string {
  const names = files.slice(0, NAMES_SHOWN).map(({ issueKey, name }) => `${name} (${issueKey})`);
  const more = files.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** All but the large files, which are added to `waiting`. */
async function* contentOf(
  exporting: Exporting,
  issues: AsyncIterable<ExportedIssue>,
  waiting: Map<string, Waiting>,
): AsyncGenerator<string> {
  const { services, names, projectIds, named } = exporting;
  yield `{"slipway_export":${OWN_EXPORT_VERSION},"exported_at":"${services.now().toISOString()}","issues":[`;
  const held = new Set<string>();
  let [separator, room] = ['\n', INLINE_BYTES.all];
  for await (const issue of issues) {
    held.add(issue.id);
    let roomInIssue = INLINE_BYTES.issue - 2 * JSON.stringify(issue).length;
    const attachments = [];
    for (const file of issue.attachments) {
      const length = base64Length(file.size);
      const bytes = length <= Math.min(room, roomInIssue) && (await bytesOf(exporting, file));
      if (bytes) [room, roomInIssue] = [room - length, roomInIssue - length];
      else waiting.set(file.id, { ...file, issueKey: issue.key });
      attachments.push(
        bytes ? { ...file, base64: (await buffer(bytes)).toString('base64') } : file,
      );
    }
    yield separator + JSON.stringify({ ...issue, attachments });
    separator = ',\n';
  }
  // Ahead of the projects, or an import would make placeholders of members whom no issue names.
  const catalog = names.catalog();
  const projects = projectIds.flatMap((id) => exportedProject(names, id) ?? []);
  projects.sort((a, b) => a.identifier.localeCompare(b.identifier));
  yield `\n],"projects":[\n${projects.map((one) => JSON.stringify(one)).join(',\n')}`;
  const elsewhere = [...named].flatMap(([id, key]) => (held.has(id) ? [] : { key, id }));
  yield `\n],"elsewhere":${JSON.stringify(elsewhere)}`;
  yield `,\n"catalog":${JSON.stringify(catalog)}`;
}

/**
 * One issue a line. The catalog follows, when it is known which people the issues name. Last come
 * the large files, in pieces and the smallest first, for as long as an import would take the whole.
 */
export async function* jsonOf(
  exporting: Exporting,
  issues: AsyncIterable<ExportedIssue>,
  warnings: string[],
): AsyncGenerator<string> {
  const waiting = new Map<string, Waiting>();
  let room = LIMITS.importBytes - PIECE_FRAME;
  for await (const text of contentOf(exporting, issues, waiting)) {
    room -= Buffer.byteLength(text);
    yield text;
  }
  const limit = `the ${LIMITS.importBytes / MB} MB that an import takes`;
  const advice = 'Export fewer projects, or a view, at a time.';
  if (room < 0) warnings.push(`This file is larger than ${limit}. ${advice}`);

  yield ',\n"files":[';
  const [tooLarge, missing]: [Waiting[], Waiting[]] = [[], []];
  let separator = '\n';
  for (const file of [...waiting.values()].sort((a, b) => a.size - b.size)) {
    const length = base64Length(file.size) + (1 + file.size / PIECE_BYTES) * PIECE_FRAME;
    const bytes = length <= room && (await bytesOf(exporting, file));
    if (!bytes) {
      (length > room ? tooLarge : missing).push(file);
      continue;
    }
    room -= length;
    for await (const piece of piecesOf(bytes)) {
      yield `${separator}{"id":"${file.id}","base64":"${piece.toString('base64')}"}`;
      separator = ',\n';
    }
  }
  yield '\n]}\n';
  if (tooLarge.length > 0)
    warnings.push(
      `To stay within ${limit}, these attachments are listed without their content: ${listed(tooLarge)}. ${advice}`,
    );
  if (missing.length > 0)
    warnings.push(`The server no longer has the content of these attachments: ${listed(missing)}.`);
}
