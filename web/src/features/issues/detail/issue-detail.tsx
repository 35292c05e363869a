import { Issue, LIMITS } from '@slipway/shared-types';
import { useRef, type ReactElement } from 'react';
import { EditableText } from '../../../ui/editable-text';
import { DocumentEditor, type DocumentEditorHandle } from '../../documents/document-editor';
import { CustomRows } from '../../issue-types/custom-rows';
import { ParentProperty } from '../../issue-widgets/parent-property';
import { MemberAvatars } from '../../members/member-avatar';
import { useOfferedFields } from '../properties/offered-fields';
import { PROPERTIES, PROPERTY_NAMES } from '../properties/properties';
import { PropertyButton } from '../properties/property-button';
import { PropertyValue } from '../properties/property-value';
import { usePropertyFacts } from '../properties/use-property-facts';
import { useIssueActions } from '../use-issue-actions';
import { PropertyRow } from './property-row';

export interface IssueDetailProps {
  issue: Issue;
  /** Whether the user works in its project. An archived issue is read-only all the same. */
  canEdit: boolean;
}

export function IssueText({
  issue,
  canEdit,
  statusSlot,
}: IssueDetailProps & { statusSlot: HTMLElement | null }): ReactElement {
  const isEditable = canEdit && !issue.archived_at;
  const actions = useIssueActions();
  const description = useRef<DocumentEditorHandle>(null);
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <div data-field="name">
        <EditableText
          recordId={issue.id}
          label="Issue title"
          required
          maxLength={LIMITS.name}
          readOnly={!isEditable}
          value={issue.name}
          onSave={(name) => actions.rename(issue, name)}
          onEnter={() => description.current?.focus()}
          className="text-title font-semibold normal-nums"
        />
      </div>
      <DocumentEditor
        ref={description}
        entity={Issue}
        row={issue}
        canEdit={isEditable}
        compact
        label="Issue description"
        placeholder="Add a description…"
        statusSlot={statusSlot}
      />
    </div>
  );
}

/** One column or two, as its width allows. */
export function IssueProperties({ issue, canEdit }: IssueDetailProps): ReactElement {
  const isEditable = canEdit && !issue.archived_at;
  const facts = usePropertyFacts(issue);
  const isOffered = useOfferedFields([issue.project_id]);
  return (
    <div className="@container">
      <dl className="grid gap-x-4 gap-y-0.5 @md:grid-cols-2">
        {PROPERTY_NAMES.filter(isOffered).map((property) => (
          <PropertyRow key={property} label={PROPERTIES[property].label}>
            <PropertyButton
              issueId={issue.id}
              property={property}
              label={PROPERTIES[property].label}
              text={facts.text[property] || 'None'}
              canEdit={isEditable}
              className="min-h-7.5 w-full rounded-md px-1.5 py-1 enabled:hover:bg-hover"
            >
              <PropertyValue property={property} values={issue} facts={facts} placeholder="None" />
            </PropertyButton>
          </PropertyRow>
        ))}
        <CustomRows issue={issue} canEdit={isEditable} />
        <PropertyRow label="Parent">
          <ParentProperty issue={issue} canEdit={isEditable} />
        </PropertyRow>
        <PropertyRow label="Subscribers">
          <div className="flex min-h-7.5 items-center px-1.5 text-third">
            {issue.subscriber_ids.length > 0 ? (
              <MemberAvatars userIds={issue.subscriber_ids} max={6} />
            ) : (
              'None'
            )}
          </div>
        </PropertyRow>
      </dl>
    </div>
  );
}
