import { DateOrderSurvey } from '../dates/date-order-survey';
import { DateResolver } from '../dates/date-resolver';
import { readWrittenDate } from '../dates/written-date';
import { excerpt } from '../excerpt';
import { priorityNamed } from '../formats/common-words';
import type { DateField, FileNotes, FileReader } from '../formats/file-format';
import type {
  DateOrder,
  ImportOptions,
  ImportSource,
  Priority,
  SourcePerson,
  SourceSkip,
} from '../source';
import { checkRecords, oneLine, type CheckedRecord } from './checked-records';
import { PropertySurvey } from './property-survey';
import { ReferenceIndex } from './reference-index';
import {
  MAX_NAME_LENGTH,
  numberOf,
  scheduleOf,
  toSourceIssue,
  type FileConventions,
} from './source-issue';
import { StatusSurvey } from './status-survey';
import { WarningList } from './warning-list';

const NAMES_LISTED = 60;

/** The first pass: checks every record and learns what only the whole file can tell. */
export async function surveyFile(
  reader: FileReader,
  options: ImportOptions,
): Promise<ImportSource> {
  const survey = new FileSurvey(reader, options);
  for await (const record of checkRecords(reader, survey)) survey.observe(record);
  return survey.finish();
}

class FileSurvey implements FileNotes {
  private readonly warnings = new WarningList();
  private readonly statuses = new StatusSurvey();
  private readonly properties = new PropertySurvey();
  private readonly dateOrder = new DateOrderSurvey();
  private readonly references: ReferenceIndex;
  private readonly schedules: Record<DateOrder, ScheduleCheck>;
  private readonly labels = new Map<string, string>();
  private readonly labelColors = new Map<string, string>();
  private readonly people = new Map<string, SourcePerson>();
  private readonly unusedColumns = new Set<string>();
  private readonly unknownPriorities = new Set<string>();
  private readonly projects = new Set<string>();
  private readonly skips: SourceSkip[] = [];
  private total = 0;
  private highestNumber = 0;

  constructor(
    private readonly reader: FileReader,
    private readonly options: ImportOptions,
  ) {
    this.references = new ReferenceIndex(reader);
    this.schedules = {
      day_first: scheduleCheck('day_first', options.timezone),
      month_first: scheduleCheck('month_first', options.timezone),
    };
  }

  status: FileNotes['status'] = (status) =>
    this.statuses.observe({ ...status, name: oneLine(status.name) });

  labelColor(name: string, color: string): void {
    this.labelColors.set(oneLine(name).toLowerCase(), color);
  }

  skip(name: string, reason: string): void {
    this.skips.push({ kind: 'issues', name, reason });
  }

  warn(kind: string, sentence: string): void {
    this.warnings.add(kind, sentence);
  }

  observe(record: CheckedRecord): void {
    const { draft, key } = record;
    this.total += 1;
    this.highestNumber = Math.max(this.highestNumber, numberOf(record) ?? 0);
    if (key) this.projects.add(key.project);
    this.statuses.observe(draft.status, draft.outcome);
    this.properties.observe(draft.looseCells ?? [], draft.place);
    this.references.observe(record);
    if (draft.priority && !this.priorityOf(draft.priority)) {
      this.unknownPriorities.add(draft.priority);
    }
    for (const label of draft.labels) {
      if (!this.labels.has(label.toLowerCase())) this.labels.set(label.toLowerCase(), label);
    }
    for (const person of draft.people ?? []) this.people.set(person.id, person);
    for (const column of draft.unusedColumns ?? []) this.unusedColumns.add(column);
    this.observeDates(record);
    if (draft.title.length > MAX_NAME_LENGTH) {
      this.warn(
        'titles were cut',
        `The title on ${draft.place} was cut to ${MAX_NAME_LENGTH} characters; ` +
          'it is kept whole at the top of the description.',
      );
    }
  }

  finish(): ImportSource {
    for (const column of this.properties.dateOrders()) this.dateOrder.merge(column);
    const decision = this.dateOrder.decide(this.options.date_order);
    const schedule = this.schedules[decision.order];
    const { reader, references } = this;
    references.settle();
    const conventions = this.conventions(schedule.dates);
    const colors = [...this.labels].flatMap(([key, name]) => {
      const color = this.labelColors.get(key);
      return color ? [[name, color] as const] : [];
    });
    return {
      format: reader.format,
      total: this.total,
      skipped: this.skips.length,
      skips: this.skips,
      statuses: this.statuses.settle(),
      labels: [...this.labels.values()].sort(),
      label_colors: Object.fromEntries(colors),
      highest_number: this.highestNumber,
      warnings: [
        ...this.warnings.sentences(),
        ...decision.warnings,
        ...schedule.warnings.sentences(),
        ...listing('These priorities are unknown and were left unset', this.unknownPriorities),
        ...listing('The file mixes projects, so issue numbers may repeat', this.projects, 2),
        ...listing('These columns have values that were not imported', this.unusedColumns),
      ],
      async *issues() {
        const resolver = references.resolver();
        for await (const record of checkRecords(reader)) {
          yield toSourceIssue(record, conventions, resolver);
          resolver.passed(record);
        }
      },
    };
  }

  private priorityOf(name: string): Priority | undefined {
    return this.reader.priorityOf?.(name) ?? priorityNamed(name);
  }

  private observeDates(record: CheckedRecord): void {
    const { dates, otherDates = [], place } = record.draft;
    for (const [field, date] of Object.entries(record.dates)) {
      if (date) this.dateOrder.observe(date, dates[field as DateField] ?? '', place);
    }
    for (const text of otherDates) {
      const date = readWrittenDate(text);
      if (date) this.dateOrder.observe(date, text, place);
    }
    if (record.dates.start)
      for (const check of Object.values(this.schedules)) check.observe(record);
  }

  private conventions(dates: DateResolver): FileConventions {
    return {
      statuses: this.statuses,
      properties: this.properties,
      labels: this.labels,
      dates,
      priorityOf: (name) => this.priorityOf(name),
      knowledge: {
        instant: (text) => dates.instant(readWrittenDate(text)),
        day: (text) => dates.day(readWrittenDate(text)),
        person: (id) => this.people.get(id),
      },
    };
  }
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
      `The start date ${droppedStart} on ${record.draft.place} was left out ` +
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
