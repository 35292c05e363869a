import { useNavigate } from '@tanstack/react-router';
import { ChevronDown, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuRadioGroup, MenuSeparator } from '../../ui/menu-items';
import { useSignedIn } from '../auth/use-signed-in';
import { useCurrentWorkspace } from './use-current-workspace';
import { WorkspaceMark } from './workspace-mark';

export function WorkspaceMenu(): ReactElement {
  const current = useCurrentWorkspace();
  const others = useSignedIn().workspaces.filter(({ id }) => id !== current.id);
  const navigate = useNavigate();
  const trigger = (
    <button
      type="button"
      className="flex h-7 min-w-0 items-center rounded-md ps-1.25 pe-0.5 font-semibold hover:bg-line/50"
    >
      <WorkspaceMark {...current} />
      <span className="ms-1.5 me-0.5 truncate">
        <bdi>{current.name}</bdi>
      </span>
      <ChevronDown size={13} className="text-third" />
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuRadioGroup
        value={current.slug}
        onChange={(slug) => navigate({ to: '/$slug', params: { slug } })}
        options={[current, ...others].map(({ slug, name, logo_url }) => ({
          value: slug,
          label: name,
          icon: <WorkspaceMark name={name} logo_url={logo_url} />,
        }))}
      />
      <MenuSeparator />
      <MenuItem icon={<Plus />} onSelect={() => navigate({ to: '/create-workspace' })}>
        Create a workspace
      </MenuItem>
    </Menu>
  );
}
