import { Issue, issueKey, Page, type Focus } from '@slipway/shared-types';
import { Command } from 'cmdk';
import { Building2, ChevronDown, CircleDot, EyeOff, FileText, Folder } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useRow, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { OVERLAY_ITEM_CLASS } from '../../ui/overlay';
import { Popover } from '../../ui/popover';
import { searchItems } from '../../ui/text-search';
import { pageTitle } from '../pages/page-title';
import { useJoinedProjects } from '../projects/use-projects';
import { useFound } from '../search/use-found';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import { wordOf } from './assistant-link';

const MOST_OF_A_KIND = 8;
const ICONS = { workspace: Building2, project: Folder, issue: CircleDot, page: FileText };
const NO_FOCUS = 'No workspace data';
const WHOLE_WORKSPACE = 'Whole workspace';

interface FocusPickerProps {
  /** Null keeps the workspace from the model. */
  value: Focus | null;
  onChange(focus: Focus | null): void;
}

function FocusIcon({ focus }: { focus: Focus | null }): ReactElement {
  const Icon = focus ? ICONS[focus.entity_type] : EyeOff;
  return <Icon className="text-second" />;
}

function useFocusName(focus: Focus | null): string {
  const id = focus?.entity_identifier;
  const projects = useJoinedProjects();
  const issue = useRow(Issue, id);
  const page = useRow(Page, id);
  const project = projects.find((one) => one.id === (issue?.project_id ?? id));
  if (!focus) return NO_FOCUS;
  if (focus.entity_type === 'workspace') return WHOLE_WORKSPACE;
  if (issue && project) return `${issueKey(project, issue)} ${issue.name}`;
  if (page) return pageTitle(page);
  return project?.name ?? `One ${focus.entity_type}`;
}

export function FocusPicker({ value, onChange }: FocusPickerProps): ReactElement {
  const name = useFocusName(value);
  const trigger = (
    <Button
      size="sm"
      icon={<FocusIcon focus={value} />}
      aria-label={`Focus: ${name}`}
      className="max-w-64 min-w-0 shrink!"
    >
      <bdi className="truncate">{name}</bdi>
      <ChevronDown size={12} />
    </Button>
  );
  return (
    <Popover label="Focus" side="top" trigger={trigger} className="w-88">
      {(close) => (
        <FocusList
          onChange={(focus) => {
            close();
            onChange(focus);
          }}
        />
      )}
    </Popover>
  );
}

interface Choice {
  focus: Focus | null;
  label: string;
  hint?: string;
}

function choiceOf(type: Focus['entity_type'], id: string, label: string, hint?: string): Choice {
  return { focus: { entity_type: type, entity_identifier: id }, label, hint };
}

function FocusList({ onChange }: Pick<FocusPickerProps, 'onChange'>): ReactElement {
  const [query, setQuery] = useState('');
  const [pointedAt, setPointedAt] = useState('');
  const found = useFound(query, MOST_OF_A_KIND);
  const latestPages = useRows(Page, { archived_at: null })
    .toSorted((a, b) => b.updated_at.localeCompare(a.updated_at))
    .slice(0, MOST_OF_A_KIND);
  const places = [
    choiceOf('workspace', useCurrentWorkspace().id, WHOLE_WORKSPACE),
    { focus: null, label: NO_FOCUS },
    ...useJoinedProjects()
      .filter((project) => !project.archived_at)
      .map(({ id, name, identifier }) => choiceOf('project', id, name, identifier)),
  ];
  const pages = query.trim() ? found.pages.map(({ row }) => row) : latestPages;
  const choices = [
    ...searchItems<Choice>(places, query),
    ...found.issues.map(({ row, key }) => choiceOf('issue', row.id, row.name, key)),
    ...pages.map((page) => choiceOf('page', page.id, pageTitle(page))),
  ].map((choice) => ({ ...choice, id: choice.focus ? wordOf(choice.focus) : 'none' }));

  return (
    <Command
      label="Focus"
      shouldFilter={false}
      vimBindings={false}
      loop
      value={(choices.find(({ id }) => id === pointedAt) ?? choices[0])?.id ?? ''}
      onValueChange={setPointedAt}
      className="flex min-h-0 flex-col outline-none"
    >
      <Command.Input
        autoFocus
        dir="auto"
        value={query}
        onValueChange={setQuery}
        placeholder="Find a project, issue or page…"
        className="h-9 w-full shrink-0 border-b bg-transparent px-3 outline-none"
      />
      <Command.List label="Focus" className="max-h-72 scroll-py-1 overflow-y-auto p-1">
        {choices.map(({ id, focus, label, hint }) => (
          <Command.Item
            key={id}
            value={id}
            onSelect={() => onChange(focus)}
            className={OVERLAY_ITEM_CLASS}
          >
            <FocusIcon focus={focus} />
            <span className="flex-1 truncate">
              <bdi>{label}</bdi>
            </span>
            {hint && <span className="text-sm text-third">{hint}</span>}
          </Command.Item>
        ))}
      </Command.List>
      {choices.length === 0 && (
        <p role="status" className="px-3 pt-1 pb-3 text-third">
          {found.isWaiting ? 'Searching…' : 'No matches'}
        </p>
      )}
    </Command>
  );
}
