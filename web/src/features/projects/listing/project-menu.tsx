import { useNavigate } from '@tanstack/react-router';
import { ArrowDown, ArrowRightLeft, ArrowUp, Download, Ellipsis, Settings2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../../data/session-context';
import { IconButton } from '../../../ui/icon-button';
import { Menu } from '../../../ui/menu';
import { MenuItem, SubMenu } from '../../../ui/menu-items';
import { openExportDialog } from '../../exports/export-requests';
import type { ProjectGroup } from './project-groups';
import type { ItemProps, Spot } from './use-project-listing';

/** For a project's admins. It holds the keyboard way of each drag. */
export function ProjectMenu({
  listing,
  group,
  project,
  variant,
}: ItemProps & { variant?: 'secondary' }): ReactNode {
  const { slug } = useSession();
  const navigate = useNavigate();
  if (!listing.editOf(project)) return null;
  const triggerId = `actions-${project.id}`;
  const targets = listing.groups.filter((other) => other !== group && other.patch);

  function move(to: ProjectGroup, spot?: Spot): void {
    listing.move(project.id, to, spot);
    // In another group the button is a new element, which the menu cannot return to.
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`[data-menu=${triggerId}]`)?.focus(),
    );
  }

  function step(side: Spot['side'], label: string, icon: ReactNode): ReactElement {
    const neighbour =
      group.projects[group.projects.indexOf(project) + (side === 'before' ? -1 : 1)];
    return (
      <MenuItem
        icon={icon}
        disabled={!neighbour}
        onSelect={() => move(group, neighbour && { project: neighbour, side })}
      >
        {label}
      </MenuItem>
    );
  }

  const params = { slug, projectId: project.id, section: 'general' };
  const trigger = (
    <IconButton
      label={`Actions for ${project.name}`}
      data-menu={triggerId}
      variant={variant}
      className="relative"
    >
      <Ellipsis />
    </IconButton>
  );
  return (
    <Menu align="end" trigger={trigger}>
      {targets.length > 0 && (
        <SubMenu label="Move to" icon={<ArrowRightLeft />}>
          {targets.map((target) => (
            <MenuItem key={target.value} icon={target.icon} onSelect={() => move(target)}>
              {target.label}
            </MenuItem>
          ))}
        </SubMenu>
      )}
      {listing.choices.sort_by === 'manual' && (
        <>
          {step('before', 'Move up', <ArrowUp />)}
          {step('after', 'Move down', <ArrowDown />)}
        </>
      )}
      <MenuItem
        icon={<Download />}
        onSelect={() =>
          openExportDialog({ name: project.name, subject: { project: [project.id] } })
        }
      >
        Export issues…
      </MenuItem>
      <MenuItem
        icon={<Settings2 />}
        onSelect={() =>
          void navigate({ to: '/$slug/projects/$projectId/settings/$section', params })
        }
      >
        Settings
      </MenuItem>
    </Menu>
  );
}
