import { appendFile } from 'node:fs/promises';
import { ImportFileError } from '../source';
import { openTextFile } from '../text-file';
import { exportEntries } from './export-entries';
import {
  identifierIn,
  OWN_EXPORT_VERSION,
  type ExportedCatalog,
  type ExportedIssue,
  type ExportedProject,
  type FilePiece,
  type IssueElsewhere,
} from './export-format';

const MOST_PROJECTS = 500;
const BUFFERED_LENGTH = 4 * 2 ** 20;

function markedIn({ description_html, comments }: ExportedIssue, mark: string): string[] {
  const pattern = new RegExp(` data-source-${mark}="([^"]*)"`, 'g');
  return [description_html, ...comments.map(({ html }) => html)].flatMap((html) =>
    [...html.matchAll(pattern)].flatMap((match) => match[1] ?? []),
  );
}

/** With the names in its history, of which some are keys. */
function keysNamedBy(issue: ExportedIssue): string[] {
  const subjects = (issue.history ?? []).flatMap(({ from, to }) => [from, to]);
  return [
    ...(issue.parent ? [issue.parent] : []),
    ...issue.relations.map((relation) => relation.issue),
    ...issue.fields.flatMap((field) => (field.kind === 'issues' ? field.value : [])),
    ...markedIn(issue, 'issue'),
    ...subjects.filter((subject) => typeof subject === 'string'),
  ];
}

/** One project of an export, on its way into a file of its own. */
export class ExportPart {
  issues = 0;
  highestNumber = 0;
  firstIssueId: string | undefined;
  /** An older export knows a project only by its issues. */
  project: ExportedProject | undefined;
  readonly namedKeys = new Set<string>();
  readonly trailingFiles = new Set<string>();
  /** Names and ids of what its issues use, by kind. */
  private readonly used = new Set<string>();
  private lines = [`{"slipway_export":${OWN_EXPORT_VERSION},"is_part":true}\n`];

  constructor(
    readonly identifier: string,
    readonly name: string,
    private readonly path: string,
  ) {}

  /** The reader takes JSON documents that follow each other as one. Gives the length written. */
  write(key: string, value: unknown): number {
    const line = `${JSON.stringify({ [key]: value })}\n`;
    this.lines.push(line);
    return line.length;
  }

  async flush(): Promise<void> {
    const text = this.lines.splice(0).join('');
    if (text) await appendFile(this.path, text, { mode: 0o600, flush: true });
  }

  note(issue: ExportedIssue): void {
    this.issues += 1;
    this.highestNumber = Math.max(this.highestNumber, issue.number);
    this.firstIssueId ??= issue.id;
    for (const key of keysNamedBy(issue)) this.namedKeys.add(key);
    for (const { id, base64 } of issue.attachments)
      if (base64 === undefined) this.trailingFiles.add(id);
    this.used.add(`status ${issue.status?.name}`);
    for (const label of issue.labels) this.used.add(`label ${label}`);
    for (const { id } of [...issue.cycles, ...issue.modules]) this.used.add(`plan ${id}`);
    for (const id of markedIn(issue, 'person')) this.used.add(`person ${id}`);
  }

  /** The catalog of several projects does not say whose each entry is, so this one gets those that it uses. */
  shareOf(all: ExportedCatalog): ExportedCatalog {
    const { used } = this;
    const statuses = new Set(all.statuses.map(({ name }) => name));
    const labels = all.labels.filter((name) => used.has(`label ${name}`));
    return {
      ...all,
      // Namesakes may differ in their group, which the issues then tell.
      statuses:
        statuses.size < all.statuses.length
          ? []
          : all.statuses.filter(({ name }) => used.has(`status ${name}`)),
      labels: [...new Set(labels)],
      people: all.people.filter(({ id }) => used.has(`person ${id}`)),
      cycles: all.cycles.filter(({ id }) => used.has(`plan ${id}`)),
      modules: all.modules.filter(({ id }) => used.has(`plan ${id}`)),
    };
  }
}

/**
 * Checks an export and writes one for each of its projects, so that no import reads the others'
 * issues. The caller removes the files if this throws.
 */
export async function splitExport(
  path: string,
  pathFor: (identifier: string) => Promise<string>,
): Promise<ExportPart[]> {
  const parts = new Map<string, ExportPart>();
  const known = new Map<string, IssueElsewhere>();
  const ids = new Set<string>();
  let catalog: ExportedCatalog | undefined;
  let buffered = 0;

  async function partOf(identifier: string, name: string): Promise<ExportPart> {
    const found = parts.get(identifier);
    if (found) return found;
    if (parts.size === MOST_PROJECTS)
      throw new ImportFileError(`An import can bring at most ${MOST_PROJECTS} projects.`);
    const part = new ExportPart(identifier, name, await pathFor(identifier));
    parts.set(identifier, part);
    return part;
  }

  async function flush(): Promise<void> {
    for (const part of parts.values()) await part.flush();
    buffered = 0;
  }

  function handOut(piece: FilePiece): void {
    for (const part of parts.values())
      if (part.trailingFiles.has(piece.id)) buffered += part.write('files', [piece]);
  }

  const file = await openTextFile(path);
  // A tool that sorts keys puts the files ahead of the issues that say whose they are.
  let hasEarlyFiles = false;
  for await (const entry of exportEntries(file)) {
    if (entry.key === 'issues') {
      const { id, key, project } = entry.value;
      if (ids.has(id)) throw new ImportFileError(`${key} is in this export twice.`);
      ids.add(id);
      known.set(key, { key, id, is_exported: true });
      const part = await partOf(identifierIn(key), project);
      part.note(entry.value);
      buffered += part.write('issues', [entry.value]);
    } else if (entry.key === 'projects') {
      const part = await partOf(entry.value.identifier, entry.value.name);
      part.project = entry.value;
      buffered += part.write('projects', [entry.value]);
    } else if (entry.key === 'files') {
      hasEarlyFiles ||= ids.size === 0;
      if (!hasEarlyFiles) handOut(entry.value);
    } else if (entry.key === 'elsewhere') known.set(entry.value.key, entry.value);
    else if (entry.key === 'catalog') catalog = entry.value;
    if (buffered > BUFFERED_LENGTH) await flush();
  }
  if (parts.size === 0) throw new ImportFileError('The file has no issues.');
  for await (const entry of hasEarlyFiles ? exportEntries(file) : []) {
    if (entry.key === 'files') handOut(entry.value);
    if (buffered > BUFFERED_LENGTH) await flush();
  }

  for (const part of parts.values()) {
    const elsewhere = [...part.namedKeys]
      .flatMap((key) => known.get(key) ?? [])
      .filter(({ key, is_exported }) => !is_exported || identifierIn(key) !== part.identifier);
    part.write('elsewhere', elsewhere);
    if (catalog) part.write('catalog', parts.size > 1 ? part.shareOf(catalog) : catalog);
  }
  await flush();
  return [...parts.values()];
}
