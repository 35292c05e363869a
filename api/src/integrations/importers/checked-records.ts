import { createHash } from 'node:crypto';
import { removeControlCharacters } from './control-characters';
import { readWrittenDate, type WrittenDate } from './dates/written-date';
import { excerpt } from './excerpt';
import type { DateField, IssueDraft } from './formats/file-format';
import { ImportFileError } from './source';

/** A draft with tidy names, readable dates and an identity. */
export interface CheckedRecord {
  draft: IssueDraft;
  externalId: string;
  key: { project: string; number: number } | null;
  dates: Record<DateField, WrittenDate | null>;
}

export type SkipListener = (kind: string, sentence: string) => void;

const DATE_NAMES: Record<DateField, string> = {
  start: 'start date',
  target: 'due date',
  created: 'creation date',
  updated: 'update date',
  completed: 'resolution date',
};
const LONGEST_ID = 255;
const FOOTER =
  /^(?:(?:grand |sub)?total|totals|sum|summe|gesamt)\b[\s:\d]*(?:issues|rows)?$|^(?:generated|exported) (?:at|on|by) /i;

/** The records that become issues. Both passes read through this, so they cannot disagree. */
export async function* checkRecords(
  drafts: AsyncIterable<IssueDraft>,
  onSkip?: SkipListener,
): AsyncGenerator<CheckedRecord> {
  const firstLines = new Map<string, number>();
  const occurrences = new Map<string, number>();
  for await (const untidy of drafts) {
    const draft = tidy(untidy);
    const { line } = draft;
    const sourceId = draft.id || draft.key;
    if (!draft.title) {
      const subject = sourceId ? ` (${excerpt(draft.key || draft.id)})` : '';
      onSkip?.(
        'rows were skipped because they have no title',
        `Line ${line}${subject} was skipped because it has no title.`,
      );
      continue;
    }
    if (isFooter(draft)) {
      onSkip?.(
        'rows were skipped because they are totals or footers',
        `Line ${line} was skipped because ${excerpt(draft.title)} is a total or a footer.`,
      );
      continue;
    }
    if (sourceId.length > LONGEST_ID) {
      throw new ImportFileError(`${excerpt(sourceId)} on line ${line} is too long to be an id.`);
    }
    const firstLine = firstLines.get(sourceId);
    if (firstLine !== undefined) {
      onSkip?.(
        'rows were skipped because they repeat an earlier issue',
        `Line ${line} was skipped because issue ${excerpt(draft.key || draft.id)} ` +
          `is already on line ${firstLine}.`,
      );
      continue;
    }
    if (sourceId) firstLines.set(sourceId, line);
    const dates = readDates(draft);
    const externalId = sourceId || deriveId(draft.title, dates.created, occurrences);
    yield { draft, externalId, key: splitKey(draft.key), dates };
  }
}

/** The id does not count, because a row of totals adds up that column too. */
function isFooter({ title, key, status, dates }: IssueDraft): boolean {
  return !key && !status && !dates.created && FOOTER.test(title);
}

function oneLine(text: string): string {
  return removeControlCharacters(text).replace(/\s+/g, ' ').trim().normalize('NFC');
}

function tidy(draft: IssueDraft): IssueDraft {
  const statusName = oneLine(draft.status?.name ?? '');
  return {
    ...draft,
    key: oneLine(draft.key).toUpperCase(),
    title: oneLine(draft.title),
    status: draft.status && statusName ? { ...draft.status, name: statusName } : null,
    labels: draft.labels.map(oneLine).filter(Boolean),
  };
}

function splitKey(key: string): CheckedRecord['key'] {
  const [, project, digits] = /^(\S+)-(\d{1,9})$/.exec(key) ?? [];
  return project && Number(digits) > 0 ? { project, number: Number(digits) } : null;
}

function readDates(draft: IssueDraft): CheckedRecord['dates'] {
  const read = (field: DateField): WrittenDate | null => {
    const text = draft.dates[field];
    if (/^(?:[-–—]?|n\/a|#n\/a|none|null|nat|nan)$/i.test(text)) return null;
    const date = readWrittenDate(text);
    if (date) return date;
    throw new ImportFileError(
      `The ${DATE_NAMES[field]} ${excerpt(text)} on line ${draft.line} is not a valid date. ` +
        'Write it like 2024-03-31 or 31/Mar/24 17:20.',
    );
  };
  return {
    start: read('start'),
    target: read('target'),
    created: read('created'),
    updated: read('updated'),
    completed: read('completed'),
  };
}

/** An id for a record without one, which survives another spelling of its creation date. */
function deriveId(
  title: string,
  created: WrittenDate | null,
  occurrences: Map<string, number>,
): string {
  const hash = createHash('sha256')
    .update(JSON.stringify([title, created && spellingFreeForm(created)]))
    .digest()
    .toString('hex', 0, 12);
  const occurrence = (occurrences.get(hash) ?? 0) + 1;
  occurrences.set(hash, occurrence);
  return `${hash}-${occurrence}`;
}

/** Day and month are sorted, because their order is unknown until the whole file has been read. */
function spellingFreeForm({ day, millisecondOfDay }: WrittenDate): number[] {
  const date = new Date(day.day_first ?? day.month_first ?? 0);
  const dayAndMonth = [date.getUTCDate(), date.getUTCMonth() + 1].sort((a, b) => a - b);
  return [date.getUTCFullYear(), ...dayAndMonth, Math.floor(millisecondOfDay / 60_000)];
}
