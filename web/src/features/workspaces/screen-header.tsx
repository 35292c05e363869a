import { PanelLeft } from 'lucide-react';
import { use, useEffect, useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Breadcrumbs } from '../../ui/breadcrumbs';
import { IconButton } from '../../ui/icon-button';
import { PanelHeader } from '../../ui/panel-header';
import { ProjectIcon } from '../projects/project-icon';
import { CurrentProjectContext } from '../projects/use-current-project';
import { SyncStatus } from '../sync/sync-status';
import { setDocumentTitle } from './document-title';
import { showOverlay } from './shell-overlay';
import { SIDEBAR_SHORTCUT, useSidebarCollapsed } from './use-sidebar-collapsed';

interface ScreenHeaderProps {
  /** Text or links, outermost first. The last is the screen's heading. They also name the tab. */
  crumbs: readonly ReactNode[];
  count?: number;
  children?: ReactNode;
}

/** The bar at the top of every screen of a workspace. */
export function ScreenHeader({ crumbs, count, children }: ScreenHeaderProps): ReactElement {
  const project = use(CurrentProjectContext);
  const [isCollapsed, setCollapsed] = useSidebarCollapsed();
  const trail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const steps = trail.current?.querySelectorAll('li > :first-child') ?? [];
    setDocumentTitle(...Array.from(steps, (step) => step.textContent).reverse());
  });

  return (
    <PanelHeader actions={children}>
      <IconButton
        label="Open the sidebar"
        className="-ms-1.5 md:hidden"
        onClick={() => showOverlay('drawer')}
      >
        <PanelLeft />
      </IconButton>
      {isCollapsed && (
        <IconButton
          label="Show the sidebar"
          shortcut={SIDEBAR_SHORTCUT}
          className="-ms-1.5 max-md:hidden"
          onClick={() => setCollapsed(false)}
        >
          <PanelLeft />
        </IconButton>
      )}
      {project?.logo_props && crumbs[0] === project.name && <ProjectIcon project={project} />}
      <div ref={trail} className="min-w-0">
        <Breadcrumbs title={crumbs.at(-1)} count={count}>
          {crumbs.slice(0, -1)}
        </Breadcrumbs>
      </div>
      {isCollapsed && (
        <div className="max-md:hidden">
          <SyncStatus />
        </div>
      )}
    </PanelHeader>
  );
}
