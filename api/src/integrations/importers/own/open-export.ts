import { ScratchStore } from '../scratch-store';
import {
  ImportFileError,
  SourceError,
  type ImportSource,
  type SourceAttachment,
  type SourceCatalog,
  type SourceIssue,
} from '../source';
import { openTextFile, type TextFile } from '../text-file';
import { exportEntries } from './export-entries';
import {
  externalIdOf,
  identifierIn,
  type ExportedCatalog,
  type ExportedIssue,
  type ExportedProject,
  type IssueElsewhere,
} from './export-format';

/** The attachments that follow the issues. They wait in a temporary file once the first is asked for. */
class TrailingFiles {
  readonly ids = new Set<string>();
  private readonly pieces = new Map<string, number[]>();
  private store: ScratchStore | undefined;

  constructor(private readonly file: TextFile) {}

  async *read(id: string, size: number): AsyncGenerator<Uint8Array> {
    const store = this.store ?? (await this.spill());
    let left = size;
    for (const index of this.pieces.get(id) ?? []) {
      const bytes = Buffer.from(store.get(index), 'base64');
      left -= bytes.length;
      yield bytes;
    }
    if (left !== 0) throw new SourceError('Its content in the export is damaged.');
  }

  close(): void {
    this.store?.close();
  }

  private async spill(): Promise<ScratchStore> {
    const store = (this.store = new ScratchStore());
    for await (const entry of exportEntries(this.file)) {
      if (entry.key !== 'files') continue;
      const { id, base64 } = entry.value;
      this.pieces.set(id, [...(this.pieces.get(id) ?? []), store.add(base64)]);
    }
    return store;
  }
}

function catalogOf({ catalog, lead, members }: ExportedProject): SourceCatalog {
  const { labels, estimates, ...alike } = catalog;
  return {
    ...alike,
    labels: labels.map(({ name }) => name),
    label_colors: {},
    label_details: labels,
    estimate_type: estimates?.type,
    estimates: estimates ?? undefined,
    staff: { lead, members },
    has_distinct_plans: true,
  };
}

/** Checks our own JSON export from end to end. All of its issues go into one project. */
export async function openOwnExport(path: string): Promise<ImportSource> {
  const file = await openTextFile(path);
  const files = new TrailingFiles(file);
  const ids = new Set<string>();
  const identifiers = new Set<string>();
  const projects: ExportedProject[] = [];
  const elsewhere: IssueElsewhere[] = [];
  let catalog: ExportedCatalog | undefined;
  let [highest_number, isPart] = [0, false];
  for await (const entry of exportEntries(file)) {
    if (entry.key === 'is_part') isPart = true;
    if (entry.key === 'catalog') catalog = entry.value;
    if (entry.key === 'projects') projects.push(entry.value);
    if (entry.key === 'elsewhere') elsewhere.push(entry.value);
    if (entry.key === 'files') files.ids.add(entry.value.id);
    if (entry.key !== 'issues') continue;
    const { id, key, number } = entry.value;
    if (ids.has(id)) throw new ImportFileError(`${key} is in this export twice.`);
    ids.add(id);
    identifiers.add(identifierIn(key));
    highest_number = Math.max(highest_number, number);
  }
  if (ids.size === 0 && !isPart) throw new ImportFileError('The file has no issues.');

  const isMerged = identifiers.size > 1;
  const only = isMerged
    ? undefined
    : projects.find(({ identifier }) => isPart || identifiers.has(identifier));

  function attachmentOf(given: ExportedIssue['attachments'][number]): SourceAttachment {
    const isTrailing = given.base64 === undefined && files.ids.has(given.id);
    return isTrailing ? { ...given, open: () => files.read(given.id, given.size) } : given;
  }

  async function* issues(): AsyncGenerator<SourceIssue> {
    let left = ids.size;
    if (left === 0) return;
    for await (const entry of exportEntries(file)) {
      if (entry.key !== 'issues') continue;
      const { id, sort_order, attachments, ...issue } = entry.value;
      yield {
        ...issue,
        external_id: externalIdOf(id),
        // Each project has an order of its own.
        sort_order: isMerged ? undefined : sort_order,
        attachments: attachments.map(attachmentOf),
      };
      if ((left -= 1) === 0) return;
    }
  }

  const merged = `The file holds ${identifiers.size} projects, whose issues all come into this one. To keep them apart, import it in the workspace’s Settings > Imports.`;
  return {
    statuses: [],
    labels: [],
    ...catalog,
    ...(only && catalogOf(only)),
    elsewhere,
    format: 'slipway_json',
    total: ids.size,
    skipped: 0,
    highest_number,
    warnings: isMerged ? [merged] : [],
    issues,
    close: () => files.close(),
  };
}
