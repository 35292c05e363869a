import { checkRecords, type CheckedRecord } from './checked-records';
import { DateOrderSurvey } from './dates/date-order-survey';
import { DateResolver } from './dates/date-resolver';
import { excerpt } from './excerpt';
import type { DateField, IssueDraft } from './formats/file-format';
import type { DateOrder, ImportOptions } from './source';
import { MAX_NAME_LENGTH, scheduleOf, type FileConventions } from './source-issue';
import { StatusSurvey } from './status-survey';
import { WarningList } from './warning-list';

export interface FileSurvey extends FileConventions {
  total: number;
  skipped: number;
  highestNumber: number;
  warnings: string[];
}

const NAMES_LISTED = 60;

/** The first pass: checks every record and learns what only the whole file can tell. */
export async function surveyFile(
  drafts: AsyncIterable<IssueDraft>,
  options: ImportOptions,
): Promise<FileSurvey> {
  const warnings = new WarningList();
  const statuses = new StatusSurvey();
  const dateOrder = new DateOrderSurvey();
  const schedules = {
    day_first: scheduleCheck('day_first', options.timezone),
    month_first: scheduleCheck('month_first', options.timezone),
  };
  const labels = new Map<string, string>();
  const unusedColumns = new Set<string>();
  const unknownPriorities = new Set<string>();
  const projects = new Set<string>();
  let total = 0;
  let skipped = 0;
  let highestNumber = 0;

  const records = checkRecords(drafts, (kind, sentence) => {
    skipped += 1;
    warnings.add(kind, sentence);
  });
  for await (const record of records) {
    const { draft, key } = record;
    total += 1;
    if (key) {
      highestNumber = Math.max(highestNumber, key.number);
      projects.add(key.project);
    }
    if (draft.status) statuses.observe(draft.status);
    if (draft.priority.name && !draft.priority.value) unknownPriorities.add(draft.priority.name);
    for (const label of draft.labels) {
      if (!labels.has(label.toLowerCase())) labels.set(label.toLowerCase(), label);
    }
    for (const column of draft.unusedColumns) unusedColumns.add(column);
    for (const [field, date] of Object.entries(record.dates)) {
      if (date) dateOrder.observe(date, draft.dates[field as DateField], draft.line);
    }
    schedules.day_first.observe(record);
    schedules.month_first.observe(record);
    if (draft.title.length > MAX_NAME_LENGTH) {
      warnings.add(
        'titles were cut',
        `The title on line ${draft.line} was cut to ${MAX_NAME_LENGTH} characters; ` +
          'it is kept whole at the top of the description.',
      );
    }
  }

  const decision = dateOrder.decide(options.date_order);
  const schedule = schedules[decision.order];
  return {
    total,
    skipped,
    highestNumber,
    labels,
    statuses: statuses.statuses(),
    dates: schedule.dates,
    warnings: [
      ...warnings.sentences(),
      ...decision.warnings,
      ...schedule.warnings.sentences(),
      ...listing('These priorities are unknown and were left unset', unknownPriorities),
      ...listing('The file mixes projects, so issue numbers may repeat', projects, 2),
      ...listing('These columns have values that were not imported', unusedColumns),
    ],
  };
}

interface ScheduleCheck {
  dates: DateResolver;
  warnings: WarningList;
  observe(record: CheckedRecord): void;
}

/** Which start dates get dropped depends on the date order, so each order keeps its own list. */
function scheduleCheck(order: DateOrder, timezone: string): ScheduleCheck {
  const dates = new DateResolver(order, timezone);
  const warnings = new WarningList();
  const observe = (record: CheckedRecord): void => {
    const { droppedStart, target } = scheduleOf(record, dates);
    if (!droppedStart) return;
    warnings.add(
      'start dates were left out because they are after the due date',
      `The start date ${droppedStart} on line ${record.draft.line} was left out ` +
        `because it is after the due date ${target}.`,
    );
  };
  return { dates, warnings, observe };
}

function listing(introduction: string, names: Set<string>, fewest = 1): string[] {
  if (names.size < fewest) return [];
  const listed = [...names].slice(0, NAMES_LISTED).sort().map(excerpt).join(', ');
  const rest = names.size > NAMES_LISTED ? ` and ${names.size - NAMES_LISTED} more` : '';
  return [`${introduction}: ${listed}${rest}.`];
}
