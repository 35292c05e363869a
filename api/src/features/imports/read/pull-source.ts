import { gunzipSync, gzipSync } from 'node:zlib';
import { Binary } from 'mongodb';
import type { Services } from '../../../core/services';
import {
  SourceError,
  type LiveSource,
  type SourceCatalog,
  type SourceIssue,
  type SourcePage,
  type SourceSkip,
} from '../../../integrations/importers/source';
import { fetchImportFile } from '../import-file';
import type { ImportRow } from '../import-row';
import { showProgress, type Run } from '../import-step';
import { spooledIssueStore, spooledPageStore, type SpooledPage } from '../import-stores';
import { liveSourceOf } from '../live-sources';
import { openFile } from './open-file';

/** MongoDB's limit for a document, less some room. */
const LARGEST_ISSUE = 15 * 2 ** 20;
const ISSUES_PER_READ = 50;
const POSITIONS_PER_PAGE = 1e7;

/** All that a source holds. Reading it again gives the same, in the same order. */
export interface Pulled {
  catalogs: SourceCatalog[];
  /** Records that the source has left out without naming them. */
  unnamedSkips: number;
  /** How many issues a live source said that it has. */
  announced: number | null;
  issues(): AsyncIterable<SourceIssue>;
  openAttachment?: LiveSource['openAttachment'];
  close?(): void;
}

function ofRun({ id: import_id, run = 0 }: ImportRow): { import_id: string; run: number } {
  return { import_id, run };
}

async function storePage(
  { services: { database }, job }: Run,
  position: number,
  { issues, total, cursor, ...catalog }: Omit<SourcePage, 'cursor'> & { cursor: string | null },
): Promise<SpooledPage> {
  const owner = { workspace_id: job.workspace_id, ...ofRun(job) };
  const idOf = (key: string | number): string => `${job.id}:${owner.run}:${key}`;
  const skips: SourceSkip[] = [...(catalog.skips ?? [])];
  const writes = issues.flatMap((issue, index) => {
    const bytes = gzipSync(JSON.stringify(issue), { level: 1 });
    if (bytes.length > LARGEST_ISSUE) {
      const reason = 'With its comments it is too large to import.';
      skips.push({ kind: 'issues', name: issue.key ?? issue.name, reason });
      return [];
    }
    const update = {
      $set: { issue: new Binary(bytes) },
      $setOnInsert: { ...owner, position: position * POSITIONS_PER_PAGE + index },
    };
    return { updateOne: { filter: { _id: idOf(issue.external_id) }, update, upsert: true } };
  });
  if (writes.length > 0) await database.collection(spooledIssueStore).bulkWrite(writes);
  const page = { ...owner, position, catalog: { ...catalog, skips }, total: total ?? null, cursor };
  const _id = idOf(position);
  await database
    .collection(spooledPageStore)
    .replaceOne({ _id }, page, { upsert: true, ignoreUndefined: true });
  return { _id, ...page };
}

async function* spooledIssues({ services, job }: Run): AsyncGenerator<SourceIssue> {
  const spool = services.database.collection(spooledIssueStore);
  for (let after = -1; ;) {
    const filter = { ...ofRun(job), position: { $gt: after } };
    const found = await spool
      .find(filter)
      .sort({ position: 1, _id: 1 })
      .limit(ISSUES_PER_READ)
      .toArray();
    const last = found.at(-1);
    if (!last) return;
    for (const { issue } of found)
      yield JSON.parse(gunzipSync(issue.buffer).toString()) as SourceIssue;
    after = last.position;
  }
}

async function pullLive(run: Run): Promise<Pulled> {
  const { services, job, signal } = run;
  const open = liveSourceOf(job.format);
  if (!open) throw new SourceError(`This server has no importer for ${job.format}.`);
  const source = await open(services, job, {
    signal,
    waitingUntil: (time) => showProgress(run, { waiting_until: time?.toISOString() ?? null }),
  });
  const stored = services.database.collection(spooledPageStore).find(ofRun(job));
  const pages: SpooledPage[] = await stored.sort({ position: 1 }).toArray();
  const last = pages.at(-1);
  const spool = services.database.collection(spooledIssueStore);
  if (last?.cursor !== null) {
    // A page that was cut short may come back with other issues, in the same positions.
    await spool.deleteMany({
      ...ofRun(job),
      position: { $gte: pages.length * POSITIONS_PER_PAGE },
    });
    let total = await spool.countDocuments(ofRun(job));
    for await (const page of source.pull(last?.cursor ?? null)) {
      signal.throwIfAborted();
      pages.push(await storePage(run, pages.length, page));
      await showProgress(run, { total: (total += page.issues.length) });
    }
    pages.push(await storePage(run, pages.length, { issues: [], cursor: null }));
  }
  return {
    catalogs: pages.map((page) => page.catalog),
    unnamedSkips: 0,
    announced: pages.findLast((page) => page.total !== null)?.total ?? null,
    issues: () => spooledIssues(run),
    openAttachment: (attachment) => source.openAttachment(attachment),
  };
}

/** A file is its own spool. A live source is pulled whole into the database, and goes on after a crash. */
export async function pullSource(run: Run): Promise<Pulled> {
  const { services, job } = run;
  if (job.config) return pullLive(run);
  const file = await openFile(await fetchImportFile(services, job), job.options);
  const named = file.skips?.filter((skip) => skip.kind === 'issues').length ?? 0;
  return {
    catalogs: [file],
    unnamedSkips: Math.max(0, file.skipped - named),
    announced: null,
    issues: () => file.issues(),
    close: file.close,
  };
}

/** Drops what this run and earlier ones have pulled. */
export async function dropSpool({ database }: Services, job: ImportRow): Promise<void> {
  const filter = { import_id: job.id, run: { $lte: job.run ?? 0 } };
  await database.collection(spooledPageStore).deleteMany(filter);
  await database.collection(spooledIssueStore).deleteMany(filter);
}
