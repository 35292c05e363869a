import { Signal, type Issue } from '@slipway/shared-types';
import { useEffect, useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { deferred } from '../../../ui/deferred';
import type { EditableField, Editing, OpenEditorProps } from './editing';

const OpenEditor = deferred(async () => (await import('./open-editor')).OpenEditor);

const MID_SCREEN: CSSProperties = { top: '25%', left: '40%' };
const PANEL_WIDTH = 256;

const changed = new Signal();
let editing: Editing | undefined;

function show(next: Editing | undefined): void {
  editing = next;
  changed.emit();
}

const close = (): void => show(undefined);

/** Where the field is on screen: near the focus if it is there, else wherever the issue shows. */
function findAnchor(issueId: string, field: EditableField): Element | undefined {
  const holders = `[data-issue-id="${issueId}"], [data-detail-of="${issueId}"]`;
  const holder = document.activeElement?.closest(holders) ?? document.querySelector(holders);
  const shown = [field, 'name'].map((name) => holder?.querySelector(`[data-field="${name}"]`));
  return shown.find((element) => element?.getClientRects().length) ?? undefined;
}

/** A title's editor covers the title; a picker hangs below its button, even one scrolled away. */
function placeAt(anchor: Element, field: EditableField): CSSProperties {
  const box = anchor.getBoundingClientRect();
  const [top, left] = field === 'name' ? [box.top - 14, box.left - 13] : [box.bottom, box.left];
  return { top: `clamp(0px, ${top}px, 100vh)`, left: `clamp(0px, ${left}px, 100vw - 1rem)` };
}

/** Opens the editor of one of an issue's fields. */
export function editField(
  issueId: string,
  field: EditableField,
  anchor = findAnchor(issueId, field),
): void {
  show({ ids: [issueId], field, place: anchor ? placeAt(anchor, field) : MID_SCREEN });
}

/** The same for any number of issues. For several and no anchor, it opens above the bar of the selection. */
export function editFieldOf(
  issues: readonly Issue[],
  field: EditableField,
  anchor?: Element,
): void {
  const [first, second] = issues;
  if (first && !second) return editField(first.id, field, anchor);
  if (anchor)
    return show({ ids: issues.map(({ id }) => id), field, place: placeAt(anchor, field) });
  const bar = document.querySelector('[data-bulk-bar]')?.getBoundingClientRect();
  const place = bar ? { top: bar.top, left: bar.left + (bar.width - PANEL_WIDTH) / 2 } : MID_SCREEN;
  show({ ids: issues.map(({ id }) => id), field, place, side: bar && 'top' });
}

/**
 * A screen's one editor. It belongs to no row, so it stays open when an edit, the user's own or
 * someone else's, moves the row or scrolls it out of the page.
 */
export function FieldEditor({ query }: Pick<OpenEditorProps, 'query'>): ReactElement | null {
  const current = useSyncExternalStore(changed.listen, () => editing);
  useEffect(() => close, []);
  return current ? (
    <OpenEditor
      key={`${current.ids[0]} ${current.field}`}
      {...current}
      query={query}
      onClose={close}
    />
  ) : null;
}
