import type { Page } from '@slipway/shared-types';
import { ListTree } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { Popover } from '../../ui/popover';
import { useStoredValue } from '../../ui/stored-value';
import { PageTree } from './page-tree';

export function useTreeShown(): [boolean, (isShown: boolean) => void] {
  return useStoredValue<boolean>('slipway.page-tree', true);
}

/** Shows or hides the tree beside a page. Where there is no room for it, it opens over the page. */
export function TreeToggle({ page }: { page: Page }): ReactElement {
  const [isShown, setShown] = useTreeShown();
  const label = `${isShown ? 'Hide' : 'Show'} the page tree`;
  const toggle = (): void => setShown(!isShown);
  useCommands([{ label, icon: ListTree, run: toggle }]);
  const opener = (
    <IconButton label="Browse pages" className="xl:hidden">
      <ListTree />
    </IconButton>
  );
  return (
    <>
      <IconButton label={label} className="max-xl:hidden" onClick={toggle}>
        <ListTree />
      </IconButton>
      <Popover label="Pages" className="h-112 w-80" trigger={opener}>
        <PageTree current={page} />
      </Popover>
    </>
  );
}
