import { lazy, Suspense, type ReactElement } from 'react';
import { Banner } from '../../ui/banner';
import { DocumentSkeleton } from '../documents/document-skeleton';
import type { PublicTextProps } from './public-text';

function TextFault(): ReactElement {
  return <Banner kind="warning">The text could not be loaded. Reload to try again.</Banner>;
}

const PublicText = lazy(() => import('./public-text').catch(() => ({ default: TextFault })));

export function LazyText(props: PublicTextProps): ReactElement {
  return (
    <Suspense fallback={<DocumentSkeleton />}>
      <PublicText {...props} />
    </Suspense>
  );
}
