import type { RowSource } from '../../sync/row-source';
import { ACCEPTED, DECLINED, DUPLICATE } from '../intake/intake-request';
import { priority, PRIORITIES } from '../issue/issue';
import { Member } from '../member/member';
import { State } from '../state/state';
import type { Notification, NotificationEvent } from './notification';

type Field = NonNullable<NotificationEvent['field']>;

const CHANGES: Record<Field, string> = {
  issue: 'restored it',
  name: 'renamed it',
  description: 'edited the description',
  state: 'changed the state',
  priority: 'removed the priority',
  assignees: 'changed the assignees',
  labels: 'changed the labels',
  start_date: 'removed the start date',
  target_date: 'removed the due date',
  cycle: 'changed the cycle',
  modules: 'changed the modules',
  estimate: 'changed the estimate',
  parent: 'changed the parent',
  sub_issue: 'changed the sub-issues',
  archived_at: 'took it out of the archive',
  project: 'moved it to another project',
  link: 'changed the links',
  attachment: 'changed the attachments',
  relation: 'changed the relations',
  type: 'changed the type',
  property: 'changed a property',
};

const MIXED_CHANGES: Partial<Record<Field, string>> = {
  state: CHANGES.state,
  priority: 'changed the priority',
  start_date: 'changed the start date',
  target_date: 'changed the due date',
};

const VERDICTS: Record<string, string> = {
  [ACCEPTED]: 'accepted your request',
  [DECLINED]: 'declined your request',
  [DUPLICATE]: 'marked your request as a duplicate',
};

const DAY = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
const dayOf = (date: string): string => DAY.format(new Date(date));

type Rows = Pick<RowSource, 'get'>;

function changeOf(rows: Rows, field: Field, value: string | null | undefined): string {
  if (!value) return CHANGES[field];
  if (field === 'archived_at') return 'archived it';
  if (field === 'start_date') return `set the start date to ${dayOf(value)}`;
  if (field === 'target_date') return `set the due date to ${dayOf(value)}`;
  const state = field === 'state' && rows.get(State, value);
  if (state) return `moved it to ${state.name}`;
  const level = field === 'priority' && value !== 'none' && priority.safeParse(value).data;
  return level ? `set the priority to ${PRIORITIES[level].name}` : CHANGES[field];
}

/** Such as "Ada moved it to Done". `rows` has the members and states. */
export function describeEvent(rows: Rows, row: Notification, event: NotificationEvent): string {
  const { kind, actor, field = 'issue', value, is_mixed, comment_id } = event;
  if (kind === 'due') return `Due on ${dayOf(value ?? event.at)}`;
  if (kind === 'overdue') return `Overdue since ${dayOf(value ?? event.at)}`;
  if (kind === 'requested' && !actor) return 'A visitor sent a request';
  const deed = {
    assigned: 'assigned you',
    unassigned: 'unassigned you',
    mentioned: comment_id ? 'mentioned you in a comment' : 'mentioned you',
    commented: 'commented',
    requested: 'filed a request',
    decided: VERDICTS[value ?? ''] ?? 'reopened your request',
    changed: (is_mixed && MIXED_CHANGES[field]) || changeOf(rows, field, value),
  }[kind];
  const name = (actor && rows.get(Member, actor)?.display_name) || 'Someone';
  return `${name} ${row.entity_name === 'issues' ? deed.replace(/\bit\b/, 'them') : deed}`;
}

/** The event to show where there is room for one: the latest of those that matter most. */
export function leadingEvent({ events }: Notification): NotificationEvent | undefined {
  const latest = (...kinds: NotificationEvent['kind'][]): NotificationEvent | undefined =>
    events.findLast((event) => kinds.includes(event.kind));
  return (
    latest('mentioned') ?? latest('assigned', 'unassigned') ?? latest('commented') ?? events.at(-1)
  );
}
