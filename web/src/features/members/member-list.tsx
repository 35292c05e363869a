import { MemberContact, ROLE_NAMES, type Member, type Role } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { Search, UserMinus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { Chip } from '../../ui/chip';
import { IconButton } from '../../ui/icon-button';
import { Input } from '../../ui/input';
import { searchItems } from '../../ui/text-search';
import { MemberAvatar } from './member-avatar';
import { byDisplayName } from './member-choices';
import { RoleSelect } from './role-select';

const SEARCH_FROM = 2;
const MAX_ROWS = 100;

interface MemberListProps {
  members: readonly Member[];
  roleOf(member: Member): Role;
  highestRoleOf?(member: Member): Role;
  canManage: boolean;
  onRoleChange(member: Member, role: Role): void;
  onRemove(member: Member): void;
}

/** The people of a workspace or a project, as rows of a SettingsSection. */
export function MemberList({ members, ...list }: MemberListProps): ReactElement {
  const { userId, slug } = useSession();
  const emails = new Map(useRows(MemberContact).map(({ id, email }) => [id, email]));
  const [query, setQuery] = useState('');
  const found = searchItems(
    byDisplayName(members).map((member) => ({
      member,
      label: member.display_name,
      hint: emails.get(member.id),
    })),
    query,
  );

  return (
    <>
      {(members.length >= SEARCH_FROM || query) && (
        <label className="flex h-10 items-center gap-3.5 px-4 text-third focus-within:text-accent">
          <Search />
          <Input
            bare
            role="searchbox"
            aria-label="Search members"
            placeholder="Search members"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
            className="text-main"
          />
        </label>
      )}
      <ul aria-label="Members" className="divide-y">
        {found.slice(0, MAX_ROWS).map(({ member, label: name, hint: email }) => (
          <li key={member.id} className="flex items-center gap-3 px-4 py-2.5">
            <MemberAvatar userId={member.id} size="lg" decorative />
            <div className="min-w-0 flex-1">
              <div className="flex flex-wrap items-center gap-x-2">
                <Link
                  to="/$slug/profile/$userId/$tab"
                  params={{ slug, userId: member.id, tab: 'summary' }}
                  className="truncate rounded-xs font-medium hover:underline"
                >
                  <bdi>{name}</bdi>
                </Link>
                {member.id === userId && <span className="text-third">you</span>}
                {member.is_fictional && <Chip>Fictional</Chip>}
                {member.is_deactivated && <Chip>Deactivated</Chip>}
              </div>
              {email && <div className="truncate text-sm text-third">{email}</div>}
            </div>
            {list.canManage ? (
              <>
                <div className="w-26 shrink-0">
                  <RoleSelect
                    label={`Role of ${name}`}
                    value={list.roleOf(member)}
                    highest={list.highestRoleOf?.(member)}
                    onChange={(role) => list.onRoleChange(member, role)}
                  />
                </div>
                <IconButton
                  label={`Remove ${name}`}
                  className={member.id === userId ? 'invisible' : undefined}
                  onClick={() => list.onRemove(member)}
                >
                  <UserMinus />
                </IconButton>
              </>
            ) : (
              <span className="text-second">{ROLE_NAMES[list.roleOf(member)]}</span>
            )}
          </li>
        ))}
      </ul>
      {(found.length === 0 || found.length > MAX_ROWS) && (
        <p className="px-4 py-2.5 text-sm text-third">
          {found.length === 0 ? 'Nobody matches.' : 'Search to find the others.'}
        </p>
      )}
    </>
  );
}
