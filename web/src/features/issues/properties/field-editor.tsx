import { Issue, LIMITS, Signal } from '@slipway/shared-types';
import { useEffect, useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { useRow } from '../../../data/use-rows';
import { EditableText } from '../../../ui/editable-text';
import { Popover } from '../../../ui/popover';
import { useIssueActions } from '../use-issue-actions';
import { PROPERTIES, type Property } from './properties';
import { PropertyPanel } from './property-panel';

export type EditableField = Property | 'name';

interface Editing {
  issueId: string;
  field: EditableField;
  place: CSSProperties;
}

const MID_SCREEN: CSSProperties = { top: '25%', left: '40%' };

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

/** Opens the editor of one of an issue's fields. */
export function editField(
  issueId: string,
  field: EditableField,
  anchor = findAnchor(issueId, field),
): void {
  const box = anchor?.getBoundingClientRect();
  // A title's editor covers the title; a picker hangs below its button.
  const top = box && (field === 'name' ? box.top - 14 : box.bottom);
  const left = box && (field === 'name' ? box.left - 13 : box.left);
  show({ issueId, field, place: box ? { top, left } : MID_SCREEN });
}

interface FieldEditorProps {
  /** The fields whose change may take an issue out of sight, and so gets a toast with Undo. */
  announced?: readonly string[];
}

/**
 * A screen's one editor. It belongs to no row, so it stays open when an edit, the user's own or
 * someone else's, moves the row or scrolls it out of the page.
 */
export function FieldEditor({ announced }: FieldEditorProps): ReactElement | null {
  const current = useSyncExternalStore(changed.listen, () => editing);
  const issue = useRow(Issue, current?.issueId);
  const actions = useIssueActions();
  const isOrphaned = current !== undefined && !issue;
  useEffect(() => close, []);
  useEffect(() => {
    if (isOrphaned) close();
  }, [isOrphaned]);
  if (!current || !issue) return null;

  const { field, place } = current;
  return (
    <Popover
      key={`${issue.id} ${field}`}
      open
      onOpenChange={close}
      label={field === 'name' ? 'Rename issue' : PROPERTIES[field].label}
      trigger={<span aria-hidden className="fixed" style={place} />}
      className={field === 'name' ? 'w-120 px-3 py-2.25' : 'w-64'}
    >
      {field === 'name' ? (
        <EditableText
          recordId={issue.id}
          label="Issue title"
          required
          maxLength={LIMITS.name}
          value={issue.name}
          onSave={(name) => actions.rename(issue, name)}
          onEnter={close}
          ref={selectAll}
          className="ring-transparent ring-offset-transparent"
        />
      ) : (
        <PropertyPanel
          projectId={issue.project_id}
          property={field}
          values={issue}
          onEdit={(edit, outcome) => actions.edit(issue, edit, outcome, announced?.includes(field))}
          onDone={close}
        />
      )}
    </Popover>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.select();
}
