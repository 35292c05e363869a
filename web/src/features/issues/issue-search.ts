import {
  bothFilters,
  displayFiltersSchema,
  fields,
  ISSUE_FIELDS,
  issueFilterSchema,
  tidyFilter,
  type DisplayFilters,
  type IssueFilter,
} from '@slipway/shared-types';

/**
 * What the address of an issue list holds: display choices under their own names, filters
 * comma-joined under the API's keys, and in `filter` whatever does not fit that form.
 */
export interface IssueSearch {
  /** The id of the issue in the peek panel. */
  peek?: string;
  /** A day in the month or week that the calendar shows. */
  date?: string;
  [name: string]: string | boolean | IssueFilter | undefined;
}

type Search = Record<string, unknown>;

const NO_CHOICE = 'none';
const LAYOUT_WORDS: Record<string, string> = {
  kanban: 'board',
  spreadsheet: 'table',
  gantt_chart: 'timeline',
};
const { calendar: calendarSchema, ...PLAIN_CHOICES } = displayFiltersSchema.shape;

/** Undefined if the address says nothing of filters. */
export function filterOf(search: Search): IssueFilter | undefined {
  const terms = Object.values(ISSUE_FIELDS).flatMap(({ filterKey, value }) => {
    const given = search[filterKey];
    if (typeof given !== 'string' && typeof given !== 'number') return [];
    const values = String(given)
      .split(',')
      .flatMap((part) => value.safeParse(part).data ?? []);
    return values.length > 0 ? [[filterKey, values]] : [];
  });
  const rest = issueFilterSchema.safeParse(search.filter).data;
  if (terms.length === 0 && !rest) return undefined;
  return bothFilters(Object.fromEntries(terms), rest ?? {});
}

/** Names every filter key, so that spreading it over an address also clears the unused ones. */
export function searchOfFilter(filter: IssueFilter | undefined): IssueSearch {
  const rest = tidyFilter(filter ?? {});
  const isEmpty = Object.keys(rest).length === 0;
  const search: IssueSearch = {};
  for (const { filterKey } of Object.values(ISSUE_FIELDS)) {
    const isFlat = rest[filterKey]?.every((value) => !value.includes(','));
    search[filterKey] = isFlat ? rest[filterKey]?.join(',') : undefined;
    if (isFlat) delete rest[filterKey];
  }
  // An empty filter is spelled out, to tell it from an address that leaves the filter to a view.
  const needsJson = filter && (isEmpty || Object.keys(rest).length > 0);
  return { ...search, filter: needsJson ? rest : undefined };
}

function withoutGaps<Values extends object>(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Values;
}

export function displayOf(search: Search): DisplayFilters {
  const layout = Object.keys(LAYOUT_WORDS).find((name) => LAYOUT_WORDS[name] === search.layout);
  const given: Search = { ...search, layout: layout ?? search.layout };
  const plain = Object.entries(PLAIN_CHOICES).map(([name, schema]) => [
    name,
    schema.safeParse(given[name] === NO_CHOICE ? null : given[name]).data,
  ]);
  const { shape } = calendarSchema.unwrap();
  const calendar = withoutGaps({
    layout: shape.layout.safeParse(search.calendar).data,
    show_weekends: shape.show_weekends.safeParse(search.show_weekends).data,
  });
  return {
    ...withoutGaps(Object.fromEntries(plain)),
    ...(Object.keys(calendar).length > 0 && { calendar }),
  };
}

/** Names every display choice, as `searchOfFilter` names every filter. */
export function searchOfDisplay({ calendar, ...plain }: DisplayFilters): IssueSearch {
  const names = Object.keys(PLAIN_CHOICES) as (keyof typeof plain)[];
  return {
    ...Object.fromEntries(
      names.map((name) => [name, plain[name] === null ? NO_CHOICE : plain[name]]),
    ),
    layout: plain.layout && (LAYOUT_WORDS[plain.layout] ?? plain.layout),
    calendar: calendar?.layout,
    show_weekends: calendar?.show_weekends,
  };
}

/** Drops what it does not understand, so that a mangled link still opens the list. */
export function validateIssueSearch(search: Search): IssueSearch {
  return {
    ...searchOfDisplay(displayOf(search)),
    ...searchOfFilter(filterOf(search)),
    peek: fields.id.safeParse(search.peek).data,
    date: fields.calendarDate.safeParse(search.date).data,
  };
}
