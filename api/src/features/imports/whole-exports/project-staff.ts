import {
  addMembership,
  fields,
  GUEST,
  Member,
  MemberContact,
  membershipId,
  Project,
  ProjectMember,
  type Transaction,
} from '@slipway/shared-types';
import type {
  ExportedPerson,
  ExportedStaff,
} from '../../../integrations/importers/own/export-format';
import type { Step } from '../import-step';

/** Finds the active member of the workspace who has a person's address. */
function memberFinder(tx: Transaction): (person: ExportedPerson | null) => Member | undefined {
  const ids = new Map(tx.list(MemberContact, { where: {} }).map(({ email, id }) => [email, id]));
  const active = new Map(
    tx.list(Member, { where: { is_active: true } }).map((member) => [member.id, member]),
  );
  return (person) => active.get(ids.get(fields.email.safeParse(person?.email).data ?? '') ?? '');
}

/** Those who are in the workspace join a new project, in the roles that they had. */
export function addStaff(
  tx: Transaction,
  projectId: string,
  { lead, members }: ExportedStaff,
): void {
  const memberOf = memberFinder(tx);
  for (const person of members) {
    const member = memberOf(person);
    if (!member || member.id === tx.context.actor_id) continue;
    addMembership(tx, projectId, member.id, member.role === GUEST ? GUEST : person.role);
  }
  tx.update(Project, tx.read(Project, projectId), { project_lead: memberOf(lead)?.id });
}

/** Names those whom a new project lacks, or has in a lesser role. */
export function reportStaff(step: Step, { lead, members }: ExportedStaff): void {
  const { tx, job } = step;
  const memberOf = memberFinder(tx);
  function note({ name, email }: ExportedPerson, reason: string): void {
    step.note({
      outcome: 'changed',
      kind: 'people',
      name: email ? `${name} (${email})` : name,
      reason,
    });
  }
  const absence = 'Nobody in this workspace had their address when the project was created';
  if (lead && !tx.read(Project, job.project_id).project_lead)
    note(lead, `${absence}, so it has no lead. Choose one in its settings.`);
  for (const person of members) {
    const member = memberOf(person);
    if (!member || !tx.get(ProjectMember, membershipId(job.project_id, member.id)))
      note(person, `${absence}, so they are not its member. Invite them, and add them to it.`);
    else if (member.role === GUEST && person.role !== GUEST)
      note(person, 'They are a guest of this workspace, so they joined the project as a guest.');
  }
}
