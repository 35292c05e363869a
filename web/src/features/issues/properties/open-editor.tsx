import {
  Draft,
  isPropertyField,
  Issue,
  IssueProperty,
  LIMITS,
  moveProblem,
  propertyIdOf,
  type RowSource,
} from '@slipway/shared-types';
import { useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRights } from '../../../data/use-rows';
import { EditableText } from '../../../ui/editable-text';
import { Popover } from '../../../ui/popover';
import { IssuesValuePanel } from '../../issue-types/issues-value-panel';
import { useIssueActions } from '../use-issue-actions';
import { BulkPanel } from './bulk-panel';
import type { EditableField, OpenEditorProps } from './editing';
import { mayHide } from './may-hide';
import { PROPERTIES } from './properties';
import { PropertyPanel } from './property-panel';
import { TransferPanel } from './transfer-panel';

export function OpenEditor({
  ids,
  field,
  place,
  side,
  query,
  onClose: close,
}: OpenEditorProps): ReactElement | null {
  const { replica } = useSession().client;
  useSyncExternalStore(replica.changed.listen, () => replica.version);
  const issues = ids.flatMap((id) => replica.get(Issue, id) ?? replica.get(Draft, id) ?? []);
  const [issue] = issues;
  const actions = useIssueActions();
  const rights = useRights();
  const isOrphaned = !issue;
  useEffect(() => {
    if (isOrphaned) close();
  }, [isOrphaned, close]);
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
