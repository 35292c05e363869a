import { Project, RELATION_TYPES, relationType, type Issue } from '@slipway/shared-types';
import { Link2, ListPlus, ListTree, Paperclip, Plus, Search, Waypoints } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { useCommands, type Command } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { AttachmentSection } from '../attachments/attachment-section';
import { useAttach } from '../attachments/use-attach';
import { WorklogSection } from '../worklogs/worklog-section';
import { CodeSection } from './code-section';
import { IssuePicker, type IssueChoice } from './issue-picker';
import { issueLinkCalls, LinkDialog } from './link-dialog';
import { LinkSection } from './link-section';
import { MissingParts } from './missing-parts';
import { RelationSection } from './relation-section';
import { SubIssueSection } from './sub-issue-section';
import { useIssueChoices } from './use-issue-choices';

interface IssueWidgetsProps {
  issue: Issue;
  canEdit: boolean;
}

function Widgets({ issue, canEdit: isMember }: IssueWidgetsProps): ReactElement {
  const canEdit = isMember && !issue.archived_at;
  const choices = useIssueChoices(issue);
  const tracksTime = useRow(Project, issue.project_id)?.is_time_tracking_enabled;
  const attach = useAttach(issue);
  const [fileInput, setFileInput] = useState<HTMLInputElement | null>(null);
  const [choice, setChoice] = useState<IssueChoice>();
  const [isAddingSubIssue, setAddingSubIssue] = useState(false);
  const [isAddingLink, setAddingLink] = useState(false);

  const createSubIssue = (): void => setAddingSubIssue(true);
  const findSubIssue = (): void => setChoice(choices.subIssue);
  const addLink = (): void => setAddingLink(true);
  const chooseFiles = (): void => fileInput?.click();

  const commands: Command[] = [
    { label: 'Create sub-issue', icon: ListPlus, run: createSubIssue },
    { label: 'Add existing issue as sub-issue', icon: ListTree, run: findSubIssue },
    { label: 'Add link', icon: Link2, run: addLink },
    { label: 'Attach files', icon: Paperclip, run: chooseFiles },
    ...relationType.options.map((type) => ({
      label: `Add relation: ${RELATION_TYPES[type].name.toLowerCase()}`,
      icon: Waypoints,
      run: () => setChoice(choices.relation(type)),
    })),
  ];
  useCommands(canEdit ? commands : []);

  const subIssueMenu = (trigger: ReactElement): ReactElement => (
    <Menu trigger={trigger}>
      <MenuItem icon={<Plus />} onSelect={createSubIssue}>
        Create new
      </MenuItem>
      <MenuItem icon={<Search />} onSelect={findSubIssue}>
        Add existing
      </MenuItem>
    </Menu>
  );
  const relationMenu = (trigger: ReactElement): ReactElement => (
    <Menu trigger={trigger}>
      {relationType.options.map((type) => (
        <MenuItem key={type} onSelect={() => setChoice(choices.relation(type))}>
          {RELATION_TYPES[type].name}
        </MenuItem>
      ))}
    </Menu>
  );
  const plus = (label: string, onClick?: () => void): ReactElement => (
    <IconButton label={label} onClick={onClick}>
      <Plus />
    </IconButton>
  );
  const look = { size: 'sm', variant: 'ghost' } as const;
  const section = { issue, canEdit };

  return (
    <div className="flex flex-col gap-3 empty:hidden">
      {canEdit && (
        <div role="group" aria-label="Add to this issue" className="-ms-2 flex flex-wrap gap-0.5">
          {subIssueMenu(
            <Button {...look} icon={<ListTree />}>
              Sub-issue
            </Button>,
          )}
          {relationMenu(
            <Button {...look} icon={<Waypoints />}>
              Relation
            </Button>,
          )}
          <Button {...look} icon={<Link2 />} onClick={addLink}>
            Link
          </Button>
          <Button {...look} icon={<Paperclip />} onClick={chooseFiles}>
            Attach
          </Button>
          <input
            ref={setFileInput}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              attach([...(target.files ?? [])]);
              // Or choosing the same file again would be no change.
              target.value = '';
            }}
          />
        </div>
      )}
      <SubIssueSection
        {...section}
        isAdding={canEdit && isAddingSubIssue}
        onAdded={() => setAddingSubIssue(false)}
        action={canEdit && subIssueMenu(plus('Add a sub-issue'))}
      />
      <RelationSection {...section} action={canEdit && relationMenu(plus('Add a relation'))} />
      <CodeSection issue={issue} />
      <LinkSection {...section} action={canEdit && plus('Add a link', addLink)} />
      <AttachmentSection {...section} action={canEdit && plus('Attach files', chooseFiles)} />
      {isMember && tracksTime && <WorklogSection issue={issue} />}
      <MissingParts issue={issue} />
      {choice && <IssuePicker {...choice} onClose={() => setChoice(undefined)} />}
      {isAddingLink && (
        <LinkDialog calls={issueLinkCalls(issue.id)} onClose={() => setAddingLink(false)} />
      )}
    </div>
  );
}

/** An issue's sub-issues, relations, links and attachments, and the buttons that add them. */
export function IssueWidgets(props: IssueWidgetsProps): ReactElement {
  return <Widgets key={props.issue.id} {...props} />;
}
