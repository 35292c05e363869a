import { CatchBoundary } from '@tanstack/react-router';
import { lazy, Suspense, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { ReloadNotice } from '../documents/document-notices';
import { holdTyping } from './typed-ahead';

export const CommentEditor = lazy(() => import('./comment-editor'));
export const CommentText = lazy(() => import('./comment-text'));

function EditorFault(): ReactElement {
  return <ReloadNotice>The editor could not be loaded. Check your connection.</ReloadNotice>;
}

interface WithEditorProps {
  /** Shown until the editor's code has loaded. */
  standIn: ReactNode;
  /** The same as the editor's, which then gets what is typed before it is there. */
  focusRequests?: number;
  children: ReactNode;
}

/** Goes around whatever needs the editor's code. */
export function WithEditor({ focusRequests = 0, ...props }: WithEditorProps): ReactElement {
  useLayoutEffect(() => (focusRequests > 0 ? holdTyping() : undefined), [focusRequests]);
  return (
    <CatchBoundary getResetKey={() => 0} errorComponent={EditorFault}>
      <Suspense fallback={props.standIn}>{props.children}</Suspense>
    </CatchBoundary>
  );
}
