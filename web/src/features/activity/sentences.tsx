import {
  Cycle,
  IssueType,
  Label,
  Module,
  PRIORITIES,
  priority,
  type Activity,
} from '@slipway/shared-types';
import { Fragment, type ReactNode } from 'react';
import { formatLongDate } from '../../ui/calendar-date';
import {
  EstimateName,
  HeldValue,
  IssueName,
  NamedRow,
  PersonName,
  ProjectName,
  StateName,
  Value,
} from './names';

type Sentence = (entry: Activity, hasMoved: boolean) => ReactNode;

const RELATIONS: Record<string, string> = {
  blocked_by: 'blocked by',
  blocking: 'blocking',
  start_before: 'starting before',
  start_after: 'starting after',
  finish_before: 'finishing before',
  finish_after: 'finishing after',
  relates_to: 'related to',
  duplicate: 'a duplicate of',
};

/** Words with names between them. */
function say(words: TemplateStringsArray, ...names: ReactNode[]): ReactNode {
  return words.map((word, index) => (
    <Fragment key={index}>
      {word}
      {names[index]}
    </Fragment>
  ));
}

const subjectOf = (entry: Activity): string | null => entry.new_identifier ?? entry.old_identifier;

function day(noun: string): Sentence {
  return ({ new_value }) =>
    new_value
      ? say`set the ${noun} to ${(<Value>{formatLongDate(new_value)}</Value>)}`
      : `removed the ${noun}`;
}

function item(noun: string): Sentence {
  return ({ verb, old_value, new_value }) => {
    const did = { created: 'added', updated: 'changed', deleted: 'removed', restored: 'restored' };
    return say`${did[verb]} the ${noun} ${(<Value>{new_value ?? old_value}</Value>)}`;
  };
}

const SENTENCES: Record<Activity['field'], Sentence> = {
  issue: ({ verb }) => `${verb} the issue`,
  name: ({ new_value }) => say`renamed it to ${(<Value>{new_value}</Value>)}`,
  description: () => 'edited the description',
  state(entry, hasMoved) {
    const from = <StateName id={entry.old_identifier} hasMoved={hasMoved} />;
    const to = <StateName id={entry.new_identifier} hasMoved={hasMoved} />;
    return say`moved it from ${from} to ${to}`;
  },
  priority({ old_value, new_value }) {
    const from = PRIORITIES[priority.catch('none').parse(old_value)];
    const to = PRIORITIES[priority.catch('none').parse(new_value)];
    if (to === PRIORITIES.none) return 'removed the priority';
    const moved = to.rank > from.rank ? 'raised' : 'lowered';
    return say`${from === PRIORITIES.none ? 'set' : moved} the priority to ${(<Value>{to.name}</Value>)}`;
  },
  assignees(entry) {
    const id = subjectOf(entry);
    const person = id === entry.actor ? 'themselves' : <PersonName id={id} />;
    return say`${entry.verb === 'deleted' ? 'unassigned' : 'assigned'} ${person}`;
  },
  labels(entry, hasMoved) {
    const label = <NamedRow entity={Label} id={subjectOf(entry)} hasMoved={hasMoved} />;
    return say`${entry.verb === 'deleted' ? 'removed' : 'added'} ${label}`;
  },
  cycle(entry, hasMoved) {
    const cycle = <NamedRow entity={Cycle} id={subjectOf(entry)} hasMoved={hasMoved} />;
    return say`${entry.new_identifier ? 'put it in' : 'took it out of'} ${cycle}`;
  },
  modules(entry, hasMoved) {
    const module = <NamedRow entity={Module} id={subjectOf(entry)} hasMoved={hasMoved} />;
    return say`${entry.verb === 'deleted' ? 'took it out of' : 'added it to'} ${module}`;
  },
  estimate: ({ new_identifier: id }) =>
    id ? say`estimated it at ${(<EstimateName id={id} />)}` : 'removed the estimate',
  type(entry, hasMoved) {
    const type = <NamedRow entity={IssueType} id={entry.new_identifier} hasMoved={hasMoved} />;
    return say`gave it ${type}`;
  },
  property(entry) {
    const name = <Value>{entry.comment}</Value>;
    const from = (
      <HeldValue text={entry.old_value} id={entry.old_identifier} propertyId={entry.property} />
    );
    const to = (
      <HeldValue text={entry.new_value} id={entry.new_identifier} propertyId={entry.property} />
    );
    if (entry.verb === 'updated') return say`changed ${name} from ${from} to ${to}`;
    return entry.verb === 'deleted' ? say`removed ${from} from ${name}` : say`set ${name} to ${to}`;
  },
  start_date: day('start date'),
  target_date: day('due date'),
  parent(entry) {
    const parent = <IssueName id={subjectOf(entry)} />;
    return entry.new_identifier
      ? say`made it a sub-issue of ${parent}`
      : say`took it out of ${parent}`;
  },
  sub_issue(entry) {
    const child = <IssueName id={subjectOf(entry)} />;
    return entry.verb === 'deleted'
      ? say`removed ${child} from the sub-issues`
      : say`added ${child} as a sub-issue`;
  },
  archived_at: ({ new_value }) =>
    new_value ? 'archived the issue' : 'restored it from the archive',
  project(entry) {
    const from = <ProjectName id={entry.old_identifier} />;
    return say`moved it from ${from} to ${(<ProjectName id={entry.new_identifier} />)}`;
  },
  link: item('link'),
  attachment: item('attachment'),
  relation(entry) {
    const kind = RELATIONS[entry.new_value ?? entry.old_value ?? ''] ?? 'related to';
    const other = <IssueName id={subjectOf(entry)} />;
    return say`marked it as ${entry.verb === 'deleted' ? `no longer ${kind}` : kind} ${other}`;
  },
};

/** What follows the actor's name. A newer server may record fields that this page does not know. */
export function sentenceFor(entry: Activity, hasMoved: boolean): ReactNode {
  return entry.field in SENTENCES ? SENTENCES[entry.field](entry, hasMoved) : 'changed the issue';
}
