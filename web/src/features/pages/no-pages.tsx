import { Archive, EyeOff, FileText, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import type { PagesSearch } from './page-search';

const TABS = {
  all: {
    icon: <FileText />,
    title: 'No pages yet',
    text: 'Pages hold specs, notes and decisions. Everyone can write in one at the same time.',
    step: 'Write the first page',
  },
  public: {
    icon: <Users />,
    title: 'No public pages',
    text: 'A public page can be read by everyone here, and edited by members.',
    step: 'Write a page',
  },
  private: {
    icon: <EyeOff />,
    title: 'No private pages',
    text: 'A private page is yours alone until you make it public.',
    step: 'Write a private page',
  },
  archived: {
    icon: <Archive />,
    title: 'No archived pages',
    text: 'Archiving takes a page out of the lists and keeps it here, ready to be restored.',
    step: undefined,
  },
};

interface NoPagesProps {
  tab: PagesSearch['tab'];
  /** Left out for those who may not create pages. */
  steps?: { create(): void; importFiles(): void };
}

export function NoPages({ tab, steps }: NoPagesProps): ReactElement {
  const { step, ...words } = TABS[tab ?? 'all'];
  const action = step && steps && (
    <>
      <Button onClick={steps.create}>{step}</Button>
      {!tab && <Button onClick={steps.importFiles}>Import Markdown files</Button>}
    </>
  );
  return <EmptyState {...words} action={action} />;
}
