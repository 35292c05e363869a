import type { Project } from '@slipway/shared-types';
import { Link, useLocation, useParams } from '@tanstack/react-router';
import clsx from 'clsx';
import { useEffect, useRef, type ReactElement } from 'react';
import { useSession } from '../data/session-context';
import { useRights } from '../data/use-rows';
import { PendingCount } from '../features/intake/request-marks';
import { ProjectIcon } from '../features/projects/project-icon';
import { NAV_LINK_CLASS } from './nav-link';
import { projectPlaces } from './project-places';

/** A project's row. The open project also lists its screens. */
export function SidebarProject({ project }: { project: Project }): ReactElement {
  const { slug } = useSession();
  const rights = useRights();
  const isOpen = useParams({ strict: false, select: (params) => params.projectId === project.id });
  const isInSettings = useParams({ strict: false, select: (params) => Boolean(params.section) });
  const list = useRef<HTMLUListElement>(null);
  const path = useLocation({ select: ({ pathname }) => (isOpen ? pathname : undefined) });
  useEffect(() => {
    if (path) list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [path]);
  return (
    <li>
      <Link
        to="/$slug/projects/$projectId"
        params={{ slug, projectId: project.id }}
        activeOptions={{ exact: true }}
        className={NAV_LINK_CLASS}
      >
        <ProjectIcon project={project} />
        <bdi className="truncate">{project.name}</bdi>
      </Link>
      {isOpen && (
        <ul ref={list} aria-label={project.name}>
          {projectPlaces(slug, project, rights).map(({ label, icon: Icon, link }) => (
            <li key={label}>
              <Link
                {...link}
                aria-current={isInSettings && label === 'Settings' ? 'page' : undefined}
                className={clsx(NAV_LINK_CLASS, 'ps-6.5')}
              >
                <Icon />
                {label}
                {label === 'Intake' && <PendingCount projectId={project.id} />}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
