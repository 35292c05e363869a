import { removeControlCharacters } from '../control-characters';
import { readWrittenDate, type WrittenDate } from '../dates/written-date';
import { excerpt } from '../excerpt';
import type { DateField, FileNotes, FileReader, IssueDraft } from '../formats/file-format';
import { hashOf, numbered } from '../formats/stable-ids';
import { ImportFileError } from '../source';
import { isPlaceholder } from '../tables/cell-values';

/** A draft with tidy names, readable dates and an identity. */
export interface CheckedRecord {
  draft: IssueDraft;
  externalId: string;
  key: { project: string; number: number } | null;
  dates: Record<DateField, WrittenDate | null>;
}

const DATE_NAMES: Record<DateField, string> = {
  start: 'start date',
  target: 'due date',
  created: 'creation date',
  updated: 'update date',
  completed: 'resolution date',
  archived: 'archive date',
};
const LONGEST_ID = 255;
const FOOTER =
  /^(?:(?:grand |sub)?total|totals|sum|summe|gesamt)\b[\s:\d]*(?:issues|rows)?$|^(?:generated|exported) (?:at|on|by) /i;

/** The records that become issues. Both passes read through this, so they cannot disagree. */
export async function* checkRecords(
  reader: FileReader,
  notes?: FileNotes,
): AsyncGenerator<CheckedRecord> {
  const firstPlaces = new Map<string, string>();
  const occurrences = new Map<string, number>();
  for await (const untidy of reader.drafts(notes)) {
    const draft = tidy(untidy);
    const { place, key = '' } = draft;
    const sourceId = draft.id || key;
    const subject = (): string => excerpt(key || draft.id);
    const skip = (reason: string): void =>
      notes?.skip(place.charAt(0).toUpperCase() + place.slice(1), reason);
    if (!draft.title) {
      skip(`${sourceId ? `Issue ${subject()}` : 'It'} has no title.`);
      continue;
    }
    if (isFooter(draft)) {
      skip(`${excerpt(draft.title)} is a total or a footer.`);
      continue;
    }
    if (sourceId.length > LONGEST_ID) {
      throw new ImportFileError(`${excerpt(sourceId)} on ${place} is too long to be an id.`);
    }
    const dates = readDates(draft);
    let id = sourceId || numbered(hashOf(draft.title, dates.created), occurrences);
    const firstPlace = firstPlaces.get(sourceId);
    if (firstPlace === undefined) {
      if (sourceId) firstPlaces.set(sourceId, place);
    } else if (reader.keepsRepeatedIds) {
      id = numbered(`${sourceId}~`, occurrences);
      notes?.warn(
        'rows repeat an id',
        `The id ${subject()} on ${place} is also on ${firstPlace}. Both rows were kept.`,
      );
    } else {
      skip(`Issue ${subject()} is already on ${firstPlace}.`);
      continue;
    }
    yield { draft, externalId: reader.idPrefix + id, key: splitKey(key), dates };
  }
}

/** The id does not count, because a row of totals adds up that column too. */
function isFooter({ title, key, status, dates }: IssueDraft): boolean {
  return (!key || FOOTER.test(key)) && !status && !dates.created && FOOTER.test(title);
}

export function oneLine(text: string): string {
  return removeControlCharacters(text).replace(/\s+/g, ' ').trim().normalize('NFC');
}

function tidy(draft: IssueDraft): IssueDraft {
  const statusName = oneLine(draft.status?.name ?? '');
  return {
    ...draft,
    key: oneLine(draft.key ?? '').toUpperCase(),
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
    const text = draft.dates[field] ?? '';
    if (isPlaceholder(text)) return null;
    const date = readWrittenDate(text);
    if (date) return date;
    throw new ImportFileError(
      `The ${DATE_NAMES[field]} ${excerpt(text)} on ${draft.place} is not a valid date. ` +
        'Write it like 2024-03-31 or 31/Mar/24 17:20.',
    );
  };
  return {
    start: read('start'),
    target: read('target'),
    created: read('created'),
    updated: read('updated'),
    completed: read('completed'),
    archived: read('archived'),
  };
}
