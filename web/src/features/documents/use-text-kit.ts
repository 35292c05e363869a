import { useMemo } from 'react';
import { useRewritingKit } from '../assistant/rewriting/use-rewriting-kit';
import { useFileKit } from '../text-files/use-file-kit';
import { BLOCK_KIT } from './blocks/block-kit';
import { joinKits, type TextKit, type TextPlace } from './text-kit';
import { useLinkKit } from './use-link-kit';

/** All that the features add to an editor. The result is stable. */
export function useTextKit(place: TextPlace): Required<TextKit> {
  const files = useFileKit(place);
  const links = useLinkKit(place);
  const rewriting = useRewritingKit(place);
  return useMemo(() => joinKits(BLOCK_KIT, files, links, rewriting), [files, links, rewriting]);
}
