import { useNavigate, useSearch } from '@tanstack/react-router';
import type { Editor } from '@tiptap/react';
import { useEffect, useEffectEvent } from 'react';
import { threadWith, type Thread } from './threads';
import { revealText } from './use-anchors';

interface LinkedThread {
  /** The address names a comment that is not among the threads. */
  isMissing: boolean;
  /** Takes it out of the address, so that the same link opens it again. */
  forget(): void;
}

/**
 * Follows `?thread=`, which may name any comment of a thread. `onLinked` is called again when the
 * thread has loaded; `anchored` holds the ids of those whose text the editor shows.
 */
export function useLinkedThread(
  threads: readonly Thread[],
  editor: Editor | null,
  anchored: readonly string[],
  onLinked: (thread: Thread | undefined) => void,
): LinkedThread {
  const navigate = useNavigate();
  const commentId = useSearch({ strict: false, select: (search) => search.thread });
  const thread = commentId ? threadWith(threads, commentId) : undefined;
  const threadId = thread?.id;
  const isAnchored = threadId !== undefined && anchored.includes(threadId);

  const open = useEffectEvent(() => onLinked(thread));
  useEffect(() => {
    if (commentId) open();
  }, [commentId, threadId]);

  useEffect(() => {
    if (editor && !editor.isDestroyed && threadId && isAnchored) revealText(editor, threadId);
  }, [editor, threadId, isAnchored]);

  return {
    isMissing: commentId !== undefined && !thread,
    forget() {
      if (!commentId) return;
      const search = (others: object): object => ({ ...others, thread: undefined });
      void navigate({ to: '.', search, replace: true });
    },
  };
}
