import {
  Draft,
  isPropertyField,
  Issue,
  IssueProperty,
  LIMITS,
  moveProblem,
  propertyIdOf,
  Signal,
  type IssueQuery,
  type PropertyField,
  type RowSource,
} from '@slipway/shared-types';
import { useEffect, useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRights } from '../../../data/use-rows';
import { EditableText } from '../../../ui/editable-text';
import { Popover } from '../../../ui/popover';
import { IssuesValuePanel } from '../../issue-types/issues-value-panel';
import { useIssueActions } from '../use-issue-actions';
import { BulkPanel } from './bulk-panel';
import { mayHide } from './may-hide';
import { PROPERTIES, type Property } from './properties';
import { PropertyPanel } from './property-panel';
import { TransferPanel } from './transfer-panel';

export type EditableField = Property | PropertyField | 'name' | 'project_id';

interface Editing {
  ids: readonly string[];
  field: EditableField;
  place: CSSProperties;
  side?: 'top';
}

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

interface FieldEditorProps {
  /** The list on screen. A change that may take an issue out of sight there gets a toast with Undo. */
  query?: IssueQuery;
}

/**
 * A screen's one editor. It belongs to no row, so it stays open when an edit, the user's own or
 * someone else's, moves the row or scrolls it out of the page.
 */
export function FieldEditor({ query }: FieldEditorProps): ReactElement | null {
  const current = useSyncExternalStore(changed.listen, () => editing);
  useEffect(() => close, []);
  return current ? (
    <OpenEditor key={`${current.ids[0]} ${current.field}`} {...current} query={query} />
  ) : null;
}

function OpenEditor({
  ids,
  field,
  place,
  side,
  query,
}: Editing & FieldEditorProps): ReactElement | null {
  const { replica } = useSession().client;
  useSyncExternalStore(replica.changed.listen, () => replica.version);
  const issues = ids.flatMap((id) => replica.get(Issue, id) ?? replica.get(Draft, id) ?? []);
  const [issue] = issues;
  const actions = useIssueActions();
  const rights = useRights();
  const isOrphaned = !issue;
  useEffect(() => {
    if (isOrphaned) close();
  }, [isOrphaned]);
  if (!issue) return null;

  function panel(first: Issue): ReactElement {
    if (field === 'project_id') return <TransferPanel issues={issues} onDone={close} />;
    if (field === 'name') {
      return (
        <EditableText
          recordId={first.id}
          label="Issue title"
          required
          maxLength={LIMITS.name}
          value={first.name}
          onSave={(name) => actions.rename(first, name)}
          onEnter={close}
          ref={selectAll}
          className="ring-transparent ring-offset-transparent"
        />
      );
    }
    if (isPropertyField(field)) {
      const announces = Boolean(query && mayHide(query, field));
      return (
        <IssuesValuePanel issues={issues} field={field} announces={announces} onDone={close} />
      );
    }
    if (issues.length > 1) return <BulkPanel issues={issues} property={field} onDone={close} />;
    return (
      <PropertyPanel
        projectId={first.project_id}
        property={field}
        values={first}
        isBarred={(stateId) => Boolean(moveProblem(replica, rights, first, stateId))}
        onEdit={(edit, outcome) =>
          actions.edit(first, edit, outcome, query && mayHide(query, field))
        }
        onDone={close}
      />
    );
  }

  return (
    <Popover
      open
      onOpenChange={close}
      label={titleOf(replica, field)}
      side={side}
      trigger={<span aria-hidden className="fixed" style={place} />}
      className={field === 'name' ? 'w-120 px-3 py-2.25' : 'w-64'}
    >
      {panel(issue)}
    </Popover>
  );
}

function titleOf(rows: RowSource, field: EditableField): string {
  if (isPropertyField(field))
    return rows.get(IssueProperty, propertyIdOf(field))?.display_name ?? 'Property';
  if (field === 'project_id') return 'Move to project';
  return field === 'name' ? 'Rename issue' : PROPERTIES[field].label;
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.select();
}
