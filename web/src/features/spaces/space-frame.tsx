import { CloudOff, Link2Off, Moon, Sun } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { PanelHeader } from '../../ui/panel-header';
import { setThemeChoice, useTheme } from '../../ui/theme';
import { setDocumentTitle } from '../workspaces/document-title';

interface SpaceHeaderProps {
  title: string;
  icon?: ReactNode;
  /** Said quietly after the title. */
  detail?: ReactNode;
  children?: ReactNode;
}

export function SpaceHeader({ title, icon, detail, children }: SpaceHeaderProps): ReactElement {
  const { theme } = useTheme();
  const other = theme === 'dark' ? 'light' : 'dark';
  useEffect(() => setDocumentTitle(title), [title]);
  const actions = (
    <>
      {children}
      <IconButton label={`Switch to the ${other} theme`} onClick={() => setThemeChoice(other)}>
        {other === 'dark' ? <Moon /> : <Sun />}
      </IconButton>
    </>
  );
  return (
    <header className="print:hidden">
      <PanelHeader>
        {icon && <span className="flex text-second">{icon}</span>}
        <h1 dir="auto" className="truncate font-semibold">
          {title}
        </h1>
        {detail && <span className="shrink-0 text-second">{detail}</span>}
        <div className="ms-auto flex shrink-0 items-center gap-1.5 sm:gap-2">{actions}</div>
      </PanelHeader>
    </header>
  );
}

function Notice({ title, ...rest }: Parameters<typeof EmptyState>[0]): ReactElement {
  return (
    <>
      <SpaceHeader title="Slipway" />
      <main className="flex flex-1">
        <EmptyState title={title} {...rest} />
      </main>
    </>
  );
}

export function NothingHere(): ReactElement {
  return (
    <Notice
      icon={<Link2Off />}
      title="Nothing is published here"
      text="The link may be incomplete, or it has been withdrawn. Ask whoever gave it to you."
    />
  );
}

export function Unloadable(): ReactElement {
  return (
    <Notice
      icon={<CloudOff />}
      title="The server cannot be reached"
      text="Check your connection."
      action={<Button onClick={() => location.reload()}>Try again</Button>}
    />
  );
}
