import { Issue, LIMITS, Member } from '@slipway/shared-types';
import { useRef, type ReactElement } from 'react';
import { useRow } from '../../../data/use-rows';
import { formatLongDate, toCalendarDate } from '../../../ui/calendar-date';
import { EditableText } from '../../../ui/editable-text';
import { DocumentEditor, type DocumentEditorHandle } from '../../documents/document-editor';
import { MemberAvatar, UNKNOWN_MEMBER } from '../../members/member-avatar';
import { PROPERTIES, PROPERTY_NAMES } from '../properties/properties';
import { PropertyButton } from '../properties/property-button';
import { PropertyValue } from '../properties/property-value';
import { usePropertyFacts } from '../properties/use-property-facts';
import { useIssueActions } from '../use-issue-actions';

export interface IssueDetailProps {
  issue: Issue;
  canEdit: boolean;
}

export function IssueText({
  issue,
  canEdit,
  statusSlot,
}: IssueDetailProps & { statusSlot: HTMLElement | null }): ReactElement {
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
          readOnly={!canEdit}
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
        canEdit={canEdit}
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
  const facts = usePropertyFacts(issue);
  return (
    <div className="@container">
      <dl className="grid gap-x-4 gap-y-0.5 @md:grid-cols-2">
        {PROPERTY_NAMES.map((property) => (
          <div key={property} className="flex min-w-0 items-start">
            <dt className="w-18 shrink-0 py-1.25 text-second">{PROPERTIES[property].label}</dt>
            <dd className="min-w-0 flex-1">
              <PropertyButton
                issueId={issue.id}
                property={property}
                text={facts.text[property] || 'None'}
                canEdit={canEdit}
                className="min-h-7.5 w-full rounded-md px-1.5 py-1 enabled:hover:bg-hover"
              >
                <PropertyValue
                  property={property}
                  values={issue}
                  facts={facts}
                  placeholder="None"
                />
              </PropertyButton>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function IssueOrigin({ issue }: { issue: Issue }): ReactElement {
  const creator = useRow(Member, issue.created_by);
  const day = formatLongDate(toCalendarDate(new Date(issue.created_at)));
  return (
    <p className="flex items-center gap-1.5 text-sm text-third">
      <MemberAvatar userId={issue.created_by} size="xs" decorative />
      <span className="min-w-0 wrap-anywhere">
        Created by <bdi>{creator?.display_name ?? UNKNOWN_MEMBER}</bdi> on{' '}
        <time dateTime={issue.created_at}>{day}</time>
      </span>
    </p>
  );
}
