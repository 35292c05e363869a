import { Page, pageLevelsUnder, pagesAbove } from '@slipway/shared-types';
import { ArrowUpToLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow, useRows } from '../../data/use-rows';
import { Dialog } from '../../ui/dialog';
import { PickerList, type PickerOption } from '../../ui/picker-list';
import { PageIcon } from './page-icon';
import { comparePages } from './page-search';
import { pageTitle } from './page-title';
import { treeRows } from './tree-rows';
import { usePageActions } from './use-page-actions';

const TOP = { value: null, label: 'Top level', icon: <ArrowUpToLine /> };

export function MoveDialog(props: { page: Page; onClose(): void }): ReactElement {
  const { replica } = useSession().client;
  const actions = usePageActions();
  const page = useRow(Page, props.page.id) ?? props.page;
  const branch = new Set([page, ...pageLevelsUnder(replica, page).flat()].map(({ id }) => id));
  const homes = useRows(Page, { project_id: page.project_id, archived_at: null })
    .filter(({ id }) => !branch.has(id))
    .sort(comparePages('sort_order'));
  const options = treeRows(homes, () => true).map(
    ({ page: home }): PickerOption<string | null> => ({
      value: home.id,
      label: pageTitle(home),
      icon: <PageIcon page={home} />,
      hint: pagesAbove(replica, home).map(pageTitle).reverse().join(' › '),
    }),
  );
  const title = `Move “${pageTitle(page)}” to`;
  return (
    <Dialog open bare size="sm" title={title} onOpenChange={props.onClose}>
      <PickerList<string | null>
        label="New parent"
        searchPlaceholder={`${title}…`}
        options={[TOP, ...options]}
        value={page.parent_id}
        onChange={(parent_id) => actions.move(page, { parent_id })}
        onDone={props.onClose}
      />
    </Dialog>
  );
}
