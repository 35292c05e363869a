import { CatchBoundary } from '@tanstack/react-router';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { ReloadNotice } from '../documents/document-notices';

export const CommentEditor = lazy(() => import('./comment-editor'));
export const CommentText = lazy(() => import('./comment-text'));

function EditorFault(): ReactElement {
  return <ReloadNotice>The editor could not be loaded. Check your connection.</ReloadNotice>;
}

/** Goes around whatever needs the editor's code. `standIn` is shown until that has loaded. */
export function WithEditor(props: { standIn: ReactNode; children: ReactNode }): ReactElement {
  return (
    <CatchBoundary getResetKey={() => 0} errorComponent={EditorFault}>
      <Suspense fallback={props.standIn}>{props.children}</Suspense>
    </CatchBoundary>
  );
}
