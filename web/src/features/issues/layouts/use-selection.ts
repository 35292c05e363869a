import { entityOn, LIMITS, type Issue, type IssueView } from '@slipway/shared-types';
import { useState } from 'react';
import { useSession } from '../../../data/session-context';
import { countOf } from '../../../ui/count-of';
import { toast } from '../../../ui/toast';
import { issuesBetween, type Place } from './places';
import type { Arrangement } from './sections';
import type { Cursor } from './use-cursor';

/** The issues that commands act on together. One that leaves the list leaves the selection. */
export interface Selection {
  ids: ReadonlySet<string>;
  issues: readonly Issue[];
  toggle(issueId: string, groupKey?: string): void;
  /** Selects from where the range began, or else from the cursor, up to a place. */
  extendTo(place: Place): void;
  selectAll(): void;
  clear(): void;
}

interface Selected {
  ids: ReadonlySet<string>;
  /** What was selected apart from the range, where that began, and the issue it last reached. */
  range?: { rest: ReadonlySet<string>; anchorId: string; groupKey?: string; endId: string };
}

const NOTHING: Selected = { ids: new Set() };

/** Stops reading at the limit, however many issues there are. */
function withinLimit(rest: Iterable<string>, issues: Iterable<Pick<Issue, 'id'>>): Set<string> {
  const ids = new Set(rest);
  for (const { id } of issues) {
    if (ids.size >= LIMITS.bulk && !ids.has(id)) {
      const message = `At most ${countOf(LIMITS.bulk, 'issue')} can be changed at once`;
      toast({
        kind: 'info',
        key: 'selection-limit',
        message,
        detail: 'The others are not selected.',
      });
      break;
    }
    ids.add(id);
  }
  return ids;
}

export function useSelection(
  view: IssueView,
  { sections, columns, lanes }: Arrangement,
  cursor: Cursor,
): Selection {
  const { replica } = useSession().client;
  const [{ ids, range }, setSelected] = useState(NOTHING);
  const entity = entityOn(view.plan.shelf);
  const issues = [...ids].flatMap((id) => replica.get(entity, id) ?? []).filter(view.includes);
  if (issues.length < ids.size) setSelected({ ids: new Set(issues.map(({ id }) => id)) });

  return {
    ids,
    issues,
    toggle(id, groupKey) {
      const rest = new Set(ids);
      if (rest.delete(id)) return setSelected({ ids: rest });
      setSelected({
        ids: withinLimit(rest, [{ id }]),
        range: { rest, anchorId: id, groupKey, endId: id },
      });
    },
    extendTo(place) {
      const endId = sections[place.section]?.issues[place.index]?.id;
      if (!endId) return;
      const start = cursor.place ?? place;
      const fresh = {
        rest: ids,
        anchorId: cursor.issue?.id ?? endId,
        groupKey: sections[start.section]?.key,
      };
      // A range goes on only from where it ended, so walking away from it starts another.
      const { rest, anchorId, groupKey } =
        range && range.endId === cursor.issue?.id ? range : fresh;
      const anchor = cursor.placeOf(anchorId, groupKey) ?? place;
      const isOneColumn = lanes && (place.section - anchor.section) % columns.length === 0;
      const covered = issuesBetween(sections, anchor, place, isOneColumn ? columns.length : 1);
      setSelected({ ids: withinLimit(rest, covered), range: { rest, anchorId, groupKey, endId } });
    },
    selectAll() {
      const end = { section: sections.length - 1, index: Infinity };
      setSelected({ ids: withinLimit([], issuesBetween(sections, { section: 0, index: 0 }, end)) });
    },
    clear: () => setSelected(NOTHING),
  };
}
