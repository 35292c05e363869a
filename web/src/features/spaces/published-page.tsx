import type { PublicPage } from '@slipway/shared-types';
import { FileText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { TimeAgo } from '../../ui/time-ago';
import { ProjectIcon } from '../projects/project-icon';
import { LazyText } from './lazy-text';
import { SpaceHeader } from './space-frame';

interface PublishedPageProps {
  anchor: string;
  page: PublicPage & { description_html?: string };
  link: ReactNode;
}

export function PublishedPage({ anchor, page, link }: PublishedPageProps): ReactElement {
  const { logo_props, updated_at, description_html = '' } = page;
  const title = page.name || 'Untitled';
  const icon = logo_props ? <ProjectIcon project={{ logo_props, network: 0 }} /> : <FileText />;
  return (
    <>
      <SpaceHeader title={title} icon={icon}>
        {link}
      </SpaceHeader>
      <main className="min-h-0 flex-1 overflow-y-auto print:overflow-visible">
        <article className="mx-auto flex max-w-184 flex-col gap-4 px-5 pt-6 pb-24 sm:px-8 sm:pt-12">
          <div>
            <h2 dir="auto" className="text-title font-semibold wrap-anywhere">
              {title}
            </h2>
            <p className="text-sm text-second print:hidden">
              Last edit: <TimeAgo time={updated_at} />
            </p>
          </div>
          <LazyText label="Page text" html={description_html} liveAnchor={anchor} />
        </article>
      </main>
    </>
  );
}
