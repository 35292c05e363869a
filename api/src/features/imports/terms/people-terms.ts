import { derivedId, fields, GUEST, Member, MemberContact } from '@slipway/shared-types';
import type { SourcePerson } from '../../../integrations/importers/source';
import type { Run } from '../import-step';
import { Placeholder } from '../placeholders/placeholder';
import { keyOfName, nameFrom } from '../read/source-keys';
import type { Survey } from '../read/survey';
import type { Term } from './term';

/** `jira` for a CSV file, the cloud and a server alike, so that they share their people. */
function familyOf(format: string | null): string {
  return format?.toLowerCase().split(/[_-]/)[0] ?? '';
}

/** Jira's CSV gives some people by their account id alone. */
function shownName({ name }: SourcePerson): string {
  const start = /^(?:\w+:)?([\da-f]{8})[\da-f-]{16,}$/.exec(name)?.[1];
  return start ? `Unnamed person ${start}` : nameFrom(name);
}

/** A person is the member with their address, or the one whom an admin has matched, or a placeholder. */
export async function peopleTerms(
  { services: { tables }, job }: Run,
  survey: Survey,
): Promise<Term[]> {
  const { workspace_id, mappings, format } = job;
  const contacts = await tables.find(MemberContact, { workspace_id });
  const members = new Map(contacts.map(({ email, id }) => [email, id]));
  const placeholders = new Map(
    (await tables.find(Placeholder, { workspace_id })).map((row) => [row.id, row]),
  );
  const listed = new Map(
    (mappings?.people ?? []).flatMap(({ id, name, email }) =>
      [keyOfName(name), ...(id ? [id] : [])].map((key) => [key, email] as const),
    ),
  );

  // An export that returns to its workspace names people by the ids that they have here.
  const ownIds = format === 'slipway_json' ? [...survey.people.keys()] : [];
  const here = new Set((await tables.getMany(Member, workspace_id, ownIds)).map(({ id }) => id));

  function emailOf({ id, name, email }: SourcePerson): string | null {
    return (
      fields.email.safeParse(email ?? listed.get(id) ?? listed.get(keyOfName(name))).data ?? null
    );
  }

  if (mappings?.skip_people) return [];
  return [...survey.people].map(([key, person]): Term => {
    const name = shownName(person);
    const email = emailOf(person);
    const id = derivedId('placeholder', workspace_id, familyOf(format), key);
    const term = { kind: 'people', key, name, entity: Member } as const;
    const known = placeholders.get(id);
    const own = placeholders.get(key)?.matched_to ?? (here.has(key) ? key : undefined);
    const memberId = known?.matched_to ?? own ?? (email && members.get(email)) ?? known?.id;
    if (memberId) return { ...term, id: memberId };
    return {
      ...term,
      id,
      create(tx) {
        tx.create(Placeholder, { id, name, email, matched_to: null, is_handing_over: false });
        const profile = { display_name: name, first_name: '', last_name: '', is_fictional: false };
        tx.create(Member, {
          id,
          ...profile,
          role: GUEST,
          is_bot: false,
          is_active: false,
          is_placeholder: true,
        });
      },
    };
  });
}
