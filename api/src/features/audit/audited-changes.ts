import {
  Cycle,
  Estimate,
  IntakeSettings,
  Invitation,
  isSameValue,
  Issue,
  issueKey,
  IssueProperty,
  IssueType,
  Label,
  Member,
  Module,
  Page,
  Project,
  ProjectMember,
  ProjectState,
  PropertyOption,
  Publication,
  Recurrence,
  ROLE_NAMES,
  Rule as AutomationRule,
  State,
  Template,
  View,
  Workflow,
  Workspace,
  type Entity,
  type Row,
  type RowChange,
} from '@slipway/shared-types';
import { auditCommit, type Deed } from '../../core/audit/audit-store';
import type { Effect, ServerTransaction } from '../../core/pipeline/server-transaction';

/** What these change on the way is part of their one event, or nobody's doing. */
const QUIET = /^(workspace\.delete|sweep|import|trash|rule\.(run|record|finish)|recurrence\.occur)/;
const BOOKKEEPING = new Set(['seq', 'updated_at', 'updated_by', 'sort_order', 'sequence']);
const MOST_KEYS = 20;

type Rule<R extends Row> = (
  change: RowChange<R>,
  tx: ServerTransaction,
  row: R,
) => Deed | false | undefined;

function rule<R extends Row>(entity: Entity<R>, tell: Rule<R>): [Entity, Rule<Row>] {
  return [entity, tell as Rule<Row>];
}

function changedFields({ before, after }: RowChange): string {
  const old = new Map(Object.entries(before ?? {}));
  return Object.entries(after ?? {})
    .filter(([name, value]) => !BOOKKEEPING.has(name) && !isSameValue(old.get(name), value))
    .map(([name]) => name.replace(/^is_|_(id|ids|enabled|props)$/g, '').replaceAll('_', ' '))
    .join(', ');
}

function within(
  tx: ServerTransaction,
  row: Row & { project_id?: string | null },
  text: string,
): string {
  const project = row.project_id && tx.get(Project, row.project_id);
  if (!project) return text;
  return text ? `${text} in ${project.name}` : `In ${project.name}`;
}

function isOwnMutation(tx: ServerTransaction, { entity }: RowChange): boolean {
  return tx.mutationName.startsWith(`${entity.name}.`);
}

function setting<R extends Row & { name: string }>(
  change: RowChange<R>,
  tx: ServerTransaction,
  row: R,
): Deed | false {
  const { entity, before, after } = change;
  if (!isOwnMutation(tx, change)) return false;
  const name = within(tx, row, row.name);
  if (!after) return { kind: 'deletion', event: `${entity.noun} deleted`, detail: name };
  if (!before) return { kind: 'settings', event: `${entity.noun} created`, detail: name };
  const fields = changedFields(change);
  return (
    fields !== '' && {
      kind: 'settings',
      event: `${entity.noun} updated`,
      detail: `${name}: ${fields}`,
    }
  );
}

/** Admins do not read every project, so its states, labels and the like go without their names. */
function unnamed<R extends Row>(change: RowChange<R>, tx: ServerTransaction, row: R): Deed | false {
  return setting(change as RowChange<R & { name: string }>, tx, { ...row, name: '' });
}

function membership(
  noun: string,
  name: string,
  had: Member['role'] | undefined,
  has: Member['role'] | undefined,
): Deed | false {
  if (had === has) return false;
  const roles = [had, has].flatMap((role) => (role ? ROLE_NAMES[role] : [])).join(' to ');
  const verb = had && has ? 'role changed' : has ? 'added' : 'removed';
  return { kind: 'member', event: `${noun} ${verb}`, detail: `${name}: ${roles}` };
}

const RULES = new Map<Entity, Rule<Row>>([
  rule(Workspace, setting),
  rule(ProjectState, setting),
  rule(State, unnamed),
  rule(Label, unnamed),
  rule(Estimate, unnamed),
  rule(IssueType, unnamed),
  rule(IssueProperty, unnamed),
  rule(PropertyOption, unnamed),
  rule(AutomationRule, unnamed),
  rule(Template, unnamed),
  rule(Recurrence, unnamed),
  rule(
    Workflow,
    (change, tx, row) =>
      isOwnMutation(tx, change) && {
        kind: 'settings',
        event: 'Workflow updated',
        detail: within(tx, row, 'Moves'),
      },
  ),
  rule(Project, (change, tx, { name: detail, archived_at }) => {
    if (tx.mutationName !== 'project.archive')
      return setting(change, tx, change.after ?? (change.before as Project));
    return { kind: 'settings', event: `Project ${archived_at ? 'archived' : 'restored'}`, detail };
  }),
  rule(Member, ({ before, after }, _tx, { display_name }) => {
    const [had, has] = [before, after].map((row) => (row?.is_active ? row.role : undefined));
    return membership('Member', display_name, had, has);
  }),
  rule(ProjectMember, (change, tx, row) => {
    if (!isOwnMutation(tx, change)) return false;
    const name = within(tx, row, tx.get(Member, row.member_id)?.display_name ?? '');
    return membership('Project member', name, change.before?.role, change.after?.role);
  }),
  rule(
    Invitation,
    ({ before, after }, tx, { email }) =>
      tx.mutationName !== 'invitation.answer' &&
      membership('Invitation', email, before?.role, after?.role),
  ),
  rule(Publication, ({ before, after }, tx, row) => {
    const event = before ? (after ? 'Publication updated' : 'Unpublished') : 'Published';
    return {
      kind: 'publishing',
      event,
      detail: within(tx, row, `A ${row.entity_name === 'project' ? 'board' : row.entity_name}`),
    };
  }),
  rule(IntakeSettings, (change, tx, row) => ({
    kind: 'publishing',
    event: 'Intake settings updated',
    detail: `${within(tx, row, 'Intake')}: ${change.before ? changedFields(change) : 'first set'}`,
  })),
]);

function deletionOf(
  tx: ServerTransaction,
  changes: readonly RowChange[],
  entity: Entity,
): Deed | undefined {
  const rows = changes.flatMap(
    (change) => (change.entity === entity && !change.after && change.before) || [],
  );
  const [first] = rows;
  if (!first) return undefined;
  const keys = (entity === Issue ? (rows as Issue[]) : []).slice(0, MOST_KEYS).flatMap((issue) => {
    const project = tx.get(Project, issue.project_id);
    return project ? issueKey(project, issue) : [];
  });
  const more = rows.length - keys.length;
  const detail =
    keys.length > 0
      ? keys.join(', ') + (more > 0 ? ` and ${more} more` : '')
      : within(tx, first, more === 1 ? '' : String(more));
  return { kind: 'deletion', event: `${entity.noun} deleted`, detail };
}

export const auditChanges: Effect = (tx, changes) => {
  if (QUIET.test(tx.mutationName)) return;
  for (const change of changes) {
    const row = change.after ?? change.before;
    const deed = row && RULES.get(change.entity)?.(change, tx, row);
    if (deed) auditCommit(tx, deed);
  }
  if (!tx.mutationName.endsWith('delete')) return;
  for (const entity of [Issue, Page, Cycle, Module, View]) {
    const deed = deletionOf(tx, changes, entity);
    if (deed) auditCommit(tx, deed);
  }
};
