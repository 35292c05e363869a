import { fields, Member, MemberContact, type PlaceholderAnswer } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { ErrorState } from '../../ui/error-state';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Select } from '../../ui/select';
import { SettingsSection } from '../../ui/settings-section';
import { memberChoices } from '../members/member-choices';

const POLL_MS = 500;
const SHOWN = 50;

/** For admins: the people whom imports name and who have no account, each to be matched to a member. */
export function PlaceholderList(): ReactNode {
  const path = `${workspacePath(useSession().slug)}/placeholders/`;
  const members = useRows(Member, { is_active: true, is_bot: false });
  const contacts = useRows(MemberContact);
  const [search, setSearch] = useState('');
  const [matching, setMatching] = useState<{ person: PlaceholderAnswer; memberId: string }>();
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: () => request<PlaceholderAnswer[]>('GET', path),
    refetchInterval: ({ state }) => (state.data?.some((one) => one.matched_to) ? POLL_MS : false),
    gcTime: 0,
  });
  if (error)
    return (
      <ErrorState
        title="Imported people could not be loaded"
        message={error.message}
        onRetry={() => void refetch()}
      />
    );
  if (!data?.length) return null;
  const found = data.filter(({ name, email }) =>
    fields.nameKey(`${name} ${email ?? ''}`).includes(fields.nameKey(search.trim())),
  );

  function likeliest({ name, email }: PlaceholderAnswer): string {
    const namesake = members.find(({ display_name, first_name, last_name }) =>
      [display_name, `${first_name} ${last_name}`].some((own) => fields.isSameName(own, name)),
    );
    return (contacts.find((contact) => contact.email === email) ?? namesake)?.id ?? '';
  }

  async function match({ person, memberId }: NonNullable<typeof matching>): Promise<void> {
    if (!memberId) throw new Error('Choose a member.');
    await request('POST', `${path}${person.id}/match/`, { member_id: memberId });
    await refetch();
  }

  return (
    <SettingsSection
      title="Imported people"
      description="Imports name these people, who have no account here. Match one to a member to hand over their work."
    >
      {(data.length > SHOWN || search) && (
        <div className="px-4 py-2">
          <Input
            type="search"
            aria-label="Search imported people"
            placeholder="Search…"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        </div>
      )}
      <ul aria-label="Imported people" className="divide-y">
        {found.slice(0, SHOWN).map((person) => (
          <li key={person.id} className="flex min-h-12 items-center gap-3 px-4 py-2">
            <Avatar id={person.id} name={person.name} decorative />
            <div className="min-w-0 flex-1">
              <p className="truncate font-medium">{person.name}</p>
              {person.email && <p className="truncate text-sm text-third">{person.email}</p>}
            </div>
            <Button
              size="sm"
              aria-label={`Match ${person.name}`}
              busy={person.matched_to !== null}
              onClick={() => setMatching({ person, memberId: likeliest(person) })}
            >
              Match…
            </Button>
          </li>
        ))}
      </ul>
      {(found.length > SHOWN || found.length === 0) && (
        <p className="px-4 py-2 text-sm text-third">
          {found.length === 0
            ? 'Nobody has that name.'
            : `Search to find the other ${found.length - SHOWN}.`}
        </p>
      )}
      {matching && (
        <ConfirmDialog
          open
          onOpenChange={() => setMatching(undefined)}
          title={`Who is ${matching.person.name}?`}
          consequence="Their issues, comments, mentions and worklogs become the member’s, in later imports too. Nobody is notified. This cannot be undone."
          confirmLabel="Match"
          onConfirm={() => match(matching)}
        >
          <Field label="Member">
            <Select<string>
              label="Member"
              options={memberChoices(members)}
              value={matching.memberId}
              onChange={(memberId) => setMatching({ ...matching, memberId })}
            />
          </Field>
        </ConfirmDialog>
      )}
    </SettingsSection>
  );
}
