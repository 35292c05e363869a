import { useMemo } from 'react';
import { threadKit } from '../page-comments/thread-kit';
import { joinKits, type TextKit, type TextPlace } from './text-kit';
import { useMentions } from './use-mentions';

/** What ties a text to the rest of the workspace. The result is stable. */
export function useLinkKit(place: TextPlace): TextKit {
  const mentions = useMentions(place.projectId ?? undefined);
  const isPage = place.documentName?.startsWith('page:');
  return useMemo(
    () => joinKits({ extensions: [mentions] }, ...(isPage ? [threadKit] : [])),
    [mentions, isPage],
  );
}
