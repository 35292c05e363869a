import {
  bothFilters,
  groupFieldOf,
  groupingOf,
  isEmptyFilter,
  parseOrder,
  settleDisplay,
  settleProperties,
  tidyFilter,
  type Display,
  type DisplayFilters,
  type DisplayProperties,
  type IssueFilter,
  type IssueQuery,
  type Layout,
  type ShownProperties,
} from '@slipway/shared-types';
import { useNavigate, useRouter, useSearch } from '@tanstack/react-router';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import {
  displayOf,
  filterOf,
  searchOfDisplay,
  searchOfFilter,
  type IssueSearch,
} from './issue-search';
import { useOfferedFields } from './properties/offered-fields';
import { PROPERTIES, PROPERTY_NAMES } from './properties/properties';
import type { Scope } from './scopes/scope';
import { usePreference, type Preference, type Remember } from './use-preference';

export interface ViewOptions {
  scope: Scope;
  /** The user's filter, without the scope's own. */
  filter: IssueFilter;
  display: Display;
  properties: ShownProperties;
  /** The choices behind `display` and `properties`, before any default is filled in. */
  chosen: { display: DisplayFilters; properties: DisplayProperties };
  query: IssueQuery;
  peekId: string | undefined;
  /** A day in the calendar's period. Without one, it shows today. */
  date: string | undefined;
  preference: Preference;
  setFilter(filter: IssueFilter): void;
  setDisplay(changes: DisplayFilters): void;
  setProperties(changes: DisplayProperties): void;
  /** With `replace`, Back skips the step. */
  setPeek(issueId: string | undefined, how?: { replace: boolean }): void;
  setDate(date: string | undefined, how?: { replace: boolean }): void;
  /** Forgets the user's choices, leaving the scope's own. */
  reset(): void;
  remember: Remember;
}

/** Without a filter, the scope's base applies. */
interface Choices {
  filter: IssueFilter | undefined;
  display: DisplayFilters;
}

function isBlank({ filter, display }: Choices): boolean {
  return !filter && Object.keys(display).length === 0;
}

function merged(display: DisplayFilters = {}, changes: DisplayFilters): DisplayFilters {
  const calendar = changes.calendar && { calendar: { ...display.calendar, ...changes.calendar } };
  const next = { ...display, ...changes, ...calendar };
  const isRedundant =
    next.group_by === null || groupFieldOf(next.group_by) === groupFieldOf(next.sub_group_by);
  return next.sub_group_by && isRedundant ? { ...next, sub_group_by: null } : next;
}

/**
 * An address that names any option is the whole truth, so a link shows everyone the same list.
 * One that names none takes those that the user last chose here.
 */
export function useViewOptions(scope: Scope, layouts: readonly Layout[]): ViewOptions {
  const { base, kind, project_ids, shelf } = scope;
  const search: IssueSearch = useSearch({ strict: false });
  const navigate = useNavigate();
  const { history } = useRouter();
  const [preference, remember] = usePreference(scope.place);

  const isOffered = useOfferedFields(project_ids);
  const inAddress = useMemo(
    () => ({ filter: filterOf(search), display: displayOf(search) }),
    [search],
  );
  const isBare = isBlank(inAddress);
  const lastFilter = isEmptyFilter(preference.filters) ? undefined : preference.filters;
  const choices = isBare ? { filter: lastFilter, display: preference.display_filters } : inAddress;

  const filter = choices.filter ?? base?.filter ?? {};
  const chosen = {
    display: merged(base?.display, choices.display),
    properties: { ...base?.properties, ...preference.display_properties },
  };
  const possible = { ...chosen.display };
  for (const level of ['group_by', 'sub_group_by'] as const) {
    if (!isOffered(groupFieldOf(possible[level]) ?? '')) delete possible[level];
  }
  if (possible.order_by && !isOffered(parseOrder(possible.order_by).field))
    delete possible.order_by;
  const wanted = settleDisplay(possible, kind);
  const display = layouts.includes(wanted.layout)
    ? wanted
    : settleDisplay({ ...possible, layout: 'list' }, kind);

  const go = useCallback(
    (changes: IssueSearch, how?: { replace: boolean }) =>
      navigate({
        to: '.',
        search: (current: object) => ({ ...current, ...changes }),
        resetScroll: false,
        ...how,
      }),
    [navigate],
  );
  /** It always names the layout, so that the address is not bare. */
  const searchOf = (next: Choices): IssueSearch => ({
    ...searchOfDisplay({ layout: display.layout, ...next.display }),
    ...searchOfFilter(next.filter),
  });

  // The address follows a moment later than a quick second change.
  const latest = useRef(choices);
  const choicesText = JSON.stringify(choices);
  useLayoutEffect(() => {
    latest.current = JSON.parse(choicesText);
  }, [choicesText]);

  const spelledOut = isBare && !isBlank(choices) ? JSON.stringify(searchOf(choices)) : undefined;
  useEffect(() => {
    if (spelledOut) void go(JSON.parse(spelledOut), { replace: true });
  }, [spelledOut, go]);

  // Two quick changes may finish navigating in either order.
  const unsaved = useRef<Partial<Preference>>({});
  function choose(next: Choices): void {
    if (isBare && isBlank(latest.current)) {
      // Back must find what was on screen, not what is about to be remembered.
      void go(searchOf(latest.current), { replace: true });
      history.flush();
    }
    latest.current = next;
    unsaved.current = { filters: next.filter ?? {}, display_filters: next.display };
    void go(searchOf(next)).then(() => remember(unsaved.current));
  }

  const absent = PROPERTY_NAMES.filter((name) => !isOffered(name)).map((name) => [
    PROPERTIES[name].shownAs,
    false,
  ]);
  const { order_by, type, sub_issue } = display;
  return {
    scope,
    filter,
    display,
    properties: settleProperties(
      { ...chosen.properties, ...Object.fromEntries(absent) },
      display.layout,
    ),
    chosen,
    query: {
      project_ids,
      shelf,
      filter: bothFilters(filter, scope.filter ?? {}),
      ...groupingOf(display),
      order_by,
      type,
      sub_issue,
    },
    peekId: shelf === 'drafts' ? undefined : search.peek,
    date: search.date,
    preference,
    remember,
    setFilter(given) {
      const next = tidyFilter(given);
      const isBase = JSON.stringify(next) === JSON.stringify(tidyFilter(base?.filter ?? {}));
      choose({ ...latest.current, filter: isBase ? undefined : next });
    },
    setDisplay: (changes) =>
      choose({ ...latest.current, display: merged(latest.current.display, changes) }),
    setProperties: (changes) =>
      remember({ display_properties: { ...preference.display_properties, ...changes } }),
    setPeek: useCallback((peek, how) => void go({ peek }, how), [go]),
    setDate: (date, how) => void go({ date }, how),
    reset() {
      remember({ filters: {}, display_filters: {}, display_properties: {}, kanban_filters: {} });
      latest.current = { filter: undefined, display: {} };
      void go({ ...searchOfDisplay({}), ...searchOfFilter(undefined) });
    },
  };
}
