import {
  ADMIN,
  audience,
  IntakeRequest,
  Notification,
  OPEN_STATUSES,
  ProjectMember,
  type RowChange,
} from '@slipway/shared-types';
import type { ServerTransaction } from '../../core/pipeline/server-transaction';
import type { News, Subject } from './deliver';

const isOpen = ({ status }: IntakeRequest): boolean => OPEN_STATUSES.includes(status);

/** Its filer may be a guest. Anyone else reads it only as long as they may triage. */
function subjectFor(receiver: string, { id, project_id, created_by }: IntakeRequest): Subject {
  const subject_audience =
    receiver === created_by
      ? audience.projectUser(project_id, receiver)
      : audience.projectStaff(project_id);
  return { entity_name: 'intake_request', entity_identifier: id, project_id, subject_audience };
}

/** The project's admins hear of a new request, and whoever filed it in the app of each verdict. */
export function requestNews(
  tx: ServerTransaction,
  request: IntakeRequest,
  before: IntakeRequest | null | undefined,
): News[] {
  const { project_id, created_by: filer, source, status } = request;
  const { actor_id, now: at } = tx.context;
  if (!before && request.seq === 0) {
    const event = { kind: 'requested', actor: source === 'FORM' ? null : filer, at } as const;
    return tx
      .list(ProjectMember, { where: { project_id } })
      .filter(({ role }) => role === ADMIN)
      .map(({ member_id: receiver }) => ({
        receiver,
        subject: subjectFor(receiver, request),
        event,
      }));
  }
  if (!before || source === 'FORM' || before.status === status) return [];
  if (isOpen(before) && isOpen(request)) return [];
  const event = { kind: 'decided', actor: actor_id, at, value: String(status) } as const;
  return [{ receiver: filer, subject: subjectFor(filer, request), event }];
}

/** Entries go and come back with their request, and stop calling for the admins once it is settled. */
export function followRequests(tx: ServerTransaction, changes: readonly RowChange[]): void {
  const changed = (changes as readonly RowChange<IntakeRequest>[]).filter(
    ({ entity, before, after }) =>
      entity === IntakeRequest && after?.seq !== 0 && before?.status !== after?.status,
  );
  if (changed.length === 0) return;
  const requests = new Map(changed.map(({ id, after }) => [id, after]));
  const where = { entity_identifier: { oneOf: [...requests.keys()] } };
  for (const row of tx.list(Notification, { where })) {
    if (row.entity_name !== 'intake_request') continue;
    const request = requests.get(row.entity_identifier);
    const isSettled = request && !isOpen(request) && row.receiver !== request.created_by;
    tx.update(Notification, row, {
      subject_audience: request ? subjectFor(row.receiver, request).subject_audience : null,
      read_at: row.read_at ?? (isSettled ? tx.context.now : null),
    });
  }
}
