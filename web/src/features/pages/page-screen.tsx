import { Page } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { MissingPage } from './missing-page';
import { OpenPage } from './open-page';
import { PageTree } from './page-tree';
import { useTreeShown } from './tree-toggle';
import { usePageHome } from './use-page-home';

export function PageScreen(): ReactElement {
  const { projectId } = usePageHome();
  const pageId = useParams({ strict: false, select: (params) => params.pageId });
  const row = useRow(Page, pageId);
  const page = row?.project_id === projectId ? row : undefined;
  const [hasTree] = useTreeShown();
  return (
    <div className="flex min-h-0 min-w-0 flex-1">
      {hasTree && (
        <div className="flex w-56 shrink-0 border-e max-xl:hidden">
          <PageTree current={page} />
        </div>
      )}
      <div className="flex min-w-0 flex-1 flex-col">
        {page ? <OpenPage key={page.id} page={page} /> : <MissingPage pageId={pageId} />}
      </div>
    </div>
  );
}
