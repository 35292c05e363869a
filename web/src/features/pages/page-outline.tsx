import type { Editor } from '@tiptap/react';
import { TableOfContents } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { Popover } from '../../ui/popover';
import { LazyPart, Outline } from './lazy-parts';

/** The outline in the margin of the text or, where that is too narrow, behind a button. */
export function PageOutline({ editor }: { editor: Editor }): ReactElement {
  const opener = (
    <IconButton label="Show the outline" variant="secondary">
      <TableOfContents />
    </IconButton>
  );
  return (
    <LazyPart name="The outline">
      <div className="peer absolute end-4 top-20 max-h-[calc(100%-6rem)] w-44 overflow-y-auto @max-[58rem]:hidden">
        <Outline editor={editor} />
      </div>
      <div className="absolute end-3 top-2 peer-empty:hidden @min-[58rem]:hidden">
        <Popover label="Outline" align="end" className="w-64 p-3" trigger={opener}>
          <Outline editor={editor} />
        </Popover>
      </div>
    </LazyPart>
  );
}
