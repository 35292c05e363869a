import { useMemo } from 'react';
import type { TextKit, TextPlace } from './text-kit';
import { useMentions } from './use-mentions';

/** What ties a text to the rest of the workspace. The result is stable. */
export function useLinkKit(place: TextPlace): TextKit {
  const mentions = useMentions(place.projectId ?? undefined);
  return useMemo(() => ({ extensions: [mentions] }), [mentions]);
}
