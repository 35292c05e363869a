import type { Issue } from '@slipway/shared-types';
import { Command } from 'cmdk';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { CheckboxMark } from '../../ui/checkbox';
import { OVERLAY_ITEM_CLASS } from '../../ui/overlay';
import { IssueKey, IssueStateIcon } from './issue-marks';

interface IssueSearchListProps {
  title: string;
  query: string;
  onQueryChange(query: string): void;
  found: readonly Issue[];
  isLoading: boolean;
  /** Given this, each issue has a box that is ticked if it is among them. */
  chosenIds?: readonly string[];
  isDisabled?(issue: Issue): boolean;
  hintOf?(issue: Issue): ReactNode;
  onSelect(issue: Issue): void;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A search box over issues, for a bare dialog. The caller does the searching. */
export function IssueSearchList(props: IssueSearchListProps): ReactElement {
  const { title, query, found, chosenIds, isDisabled, hintOf } = props;
  const [pointedId, setPointedId] = useState('');
  const offered = found.filter((issue) => !isDisabled?.(issue));
  const pointed = offered.find((issue) => issue.id === pointedId) ?? offered[0];
  return (
    <Command
      label={title}
      shouldFilter={false}
      vimBindings={false}
      loop
      value={pointed?.id ?? ''}
      onValueChange={setPointedId}
      onKeyDown={props.onKeyDown}
      className="flex min-h-0 flex-col outline-none"
    >
      <p aria-hidden className="shrink-0 truncate px-4 pt-3 text-sm text-third">
        {title}
      </p>
      <Command.Input
        dir="auto"
        value={query}
        onValueChange={(text) => {
          props.onQueryChange(text);
          setPointedId('');
        }}
        placeholder="Search by key or title…"
        className="h-10 w-full shrink-0 border-b bg-transparent px-4 text-doc outline-none"
      />
      <Command.List label="Issues" className="max-h-80 scroll-py-2 overflow-y-auto p-2">
        {found.map((issue) => (
          <Command.Item
            key={issue.id}
            value={issue.id}
            disabled={isDisabled?.(issue)}
            aria-checked={chosenIds?.includes(issue.id)}
            onSelect={() => props.onSelect(issue)}
            className={OVERLAY_ITEM_CLASS}
          >
            {chosenIds && <CheckboxMark checked={chosenIds.includes(issue.id)} />}
            <IssueStateIcon issue={issue} />
            <IssueKey issue={issue} />
            <span className="flex-1 truncate">
              <bdi>{issue.name}</bdi>
            </span>
            <span className="max-w-1/3 truncate text-sm text-third">{hintOf?.(issue)}</span>
          </Command.Item>
        ))}
      </Command.List>
      {found.length === 0 && (
        <p role="status" className="px-4 pb-4 text-third">
          {props.isLoading ? 'Issues are still loading…' : 'No other issue matches.'}
        </p>
      )}
    </Command>
  );
}
