import type { ManagedUser, ManagedUserPatch, ManagedWorkspace } from '@slipway/shared-types';
import { Ellipsis, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { refreshUser } from '../../data/account';
import { request } from '../../data/http';
import { useAnswer } from '../../data/use-answer';
import { Chip } from '../../ui/chip';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { IconButton } from '../../ui/icon-button';
import { Input } from '../../ui/input';
import { Loaded } from '../../ui/loaded';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { AuditLog } from '../audit/audit-log';

const USERS = '/api/instances/users/';
const WORKSPACES = '/api/instances/workspaces/';
const NO_MATCH = <p className="p-4 text-third">Nothing matches.</p>;

type Action = [label: string, consequence: string, patch: ManagedUserPatch];

function actionsFor(user: ManagedUser): Action[] {
  const actions: (Action | false)[] = [
    user.is_instance_admin
      ? [
          'Remove as admin',
          'They can no longer administer this Slipway.',
          { is_instance_admin: false },
        ]
      : [
          'Make admin',
          'They can change how everyone signs in, and delete any workspace.',
          { is_instance_admin: true },
        ],
    !user.is_email_verified && [
      'Mark address as verified',
      'Do this only if you know that the account belongs to the owner of the address.',
      { is_email_verified: true },
    ],
    user.has_second_factor && [
      'Switch off two-step sign-in',
      'They can sign in without their authenticator app.',
      { has_second_factor: false },
    ],
    user.is_deactivated
      ? [
          'Reactivate',
          'They can sign in again, with the roles that they had.',
          { is_deactivated: false },
        ]
      : [
          'Deactivate',
          'They are signed out everywhere at once, and their API tokens end.',
          { is_deactivated: true },
        ],
  ];
  return actions.filter((action) => action !== false);
}

function useSearch(label: string): [query: string, input: ReactElement] {
  const [search, setSearch] = useState('');
  const input = (
    <div className="p-3">
      <Input
        role="searchbox"
        aria-label={label}
        placeholder={label}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
    </div>
  );
  return [`?${new URLSearchParams({ search })}`, input];
}

export function UserDirectory(): ReactElement {
  const [query, searchBox] = useSearch('Search users');
  const users = useAnswer<ManagedUser[]>(USERS + query);
  const [asking, setAsking] = useState<[ManagedUser, ...Action]>();

  function row(user: ManagedUser): ReactElement {
    const trigger = (
      <IconButton label={`Manage ${user.email}`}>
        <Ellipsis />
      </IconButton>
    );
    return (
      <SettingsRow
        key={user.id}
        label={<bdi>{user.display_name}</bdi>}
        description={user.email + (user.is_email_verified ? ' · verified' : '')}
      >
        {user.is_fictional && <Chip>Fictional</Chip>}
        {user.is_instance_admin && <Chip tone="accent">Admin</Chip>}
        {user.is_deactivated && <Chip tone="danger">Deactivated</Chip>}
        <Menu trigger={trigger}>
          {actionsFor(user).map((action) => (
            <MenuItem key={action[0]} onSelect={() => setAsking([user, ...action])}>
              {action[0]}
            </MenuItem>
          ))}
        </Menu>
      </SettingsRow>
    );
  }

  function confirmation([user, label, consequence, patch]: [ManagedUser, ...Action]): ReactElement {
    return (
      <ConfirmDialog
        open
        onOpenChange={() => setAsking(undefined)}
        title={`${label}: ${user.email}`}
        consequence={consequence}
        confirmLabel={label}
        onConfirm={async () => {
          await request('PATCH', `${USERS}${user.id}/`, patch);
          await Promise.all([users.refetch(), refreshUser()]);
        }}
      />
    );
  }

  return (
    <>
      <SettingsSection title="Users" description="The first 200 that match, admins first.">
        {searchBox}
        <Loaded query={users}>{(all) => (all.length > 0 ? all.map(row) : NO_MATCH)}</Loaded>
      </SettingsSection>
      {asking && confirmation(asking)}
    </>
  );
}

export function WorkspaceDirectory(): ReactElement {
  const [query, searchBox] = useSearch('Search workspaces');
  const workspaces = useAnswer<ManagedWorkspace[]>(WORKSPACES + query);
  const [deleting, setDeleting] = useState<ManagedWorkspace>();

  function row(workspace: ManagedWorkspace): ReactElement {
    const { id, name, slug, total_members, total_projects, admins } = workspace;
    const facts = [
      `/${slug}`,
      countOf(total_members, 'member'),
      countOf(total_projects, 'project'),
      admins.join(', '),
    ];
    return (
      <SettingsRow key={id} label={<bdi>{name}</bdi>} description={facts.join(' · ')}>
        <IconButton label={`Delete ${name}`} onClick={() => setDeleting(workspace)}>
          <Trash2 />
        </IconButton>
      </SettingsRow>
    );
  }

  return (
    <>
      <SettingsSection
        title="Workspaces"
        description="Being an admin here does not let you read them."
      >
        {searchBox}
        <Loaded query={workspaces}>{(all) => (all.length > 0 ? all.map(row) : NO_MATCH)}</Loaded>
      </SettingsSection>
      {deleting && (
        <ConfirmDialog
          open
          onOpenChange={() => setDeleting(undefined)}
          title={`Delete ${deleting.name}?`}
          consequence={`Its ${countOf(deleting.total_projects, 'project')}, with all issues, pages and files, go for good.`}
          confirmLabel="Delete"
          typeToConfirm={deleting.name}
          onConfirm={async () => {
            await request('DELETE', `${WORKSPACES}${deleting.slug}/`);
            await Promise.all([workspaces.refetch(), refreshUser()]);
          }}
        />
      )}
    </>
  );
}

export function InstanceAuditLog(): ReactElement {
  const people = useAnswer<ManagedUser[]>(USERS).data?.map(({ id, email }) => ({
    value: id,
    label: email,
  }));
  return <AuditLog base="/api/instances" people={people ?? []} showsWorkspace />;
}
