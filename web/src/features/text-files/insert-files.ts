import { LIMITS } from '@slipway/shared-types';
import { Fragment, Slice } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import { dropPoint } from '@tiptap/pm/transform';
import type { Editor, JSONContent } from '@tiptap/react';
import { toast } from '../../ui/toast';
import { formatSize } from '../attachments/file-kinds';

/** Queues a file for upload, and gives the path by which a text holds it. */
export type Enqueue = (file: File) => string;

const SHOWN_AS_IMAGE = /^image\/(png|jpeg|gif|webp|avif|svg\+xml|bmp)$/;
const INLINE_IMAGE = /\bsrc=(["'])data:(image\/([a-z]+)[+a-z]*);base64,([\w+/=\s]+)\1/gi;

export function isUploadable({ name, size }: File): boolean {
  if (size <= LIMITS.attachmentBytes) return true;
  const detail = `A file can be at most ${formatSize(LIMITS.attachmentBytes)}.`;
  toast({ kind: 'error', message: `“${name}” was not added`, detail });
  return false;
}

/** Below the line at a position, so that a drop never parts a word. */
function placeNear({ state, schema }: Editor, at: number, blocks: JSONContent[]): number {
  const $at = state.doc.resolve(at);
  if (!$at.parent.isTextblock || $at.parent.content.size === 0) return at;
  const slice = new Slice(Fragment.fromJSON(schema, blocks), 0, 0);
  return dropPoint(state.doc, $at.after(), slice) ?? at;
}

/** Near a position, or else in the selection's place. Typing goes on below them. */
export function insertFiles(editor: Editor, files: File[], enqueue: Enqueue, at?: number): void {
  const blocks = files.filter(isUploadable).map((file): JSONContent => {
    const [src, name] = [enqueue(file), file.name.slice(0, LIMITS.name)];
    return SHOWN_AS_IMAGE.test(file.type)
      ? { type: 'image', attrs: { src, alt: name.replace(/\.\w+$/, '') } }
      : { type: 'file', attrs: { src, name, size: file.size } };
  });
  if (blocks.length === 0) return;
  const { doc, selection } = editor.state;
  const place = at === undefined ? undefined : placeNear(editor, at, blocks);
  const { nodeAfter: next } = doc.resolve(place ?? selection.to);
  const range = place ?? { from: selection.from, to: selection.to };
  const line = next?.isInline || next?.isTextblock ? [] : [{ type: 'paragraph' }];
  editor
    .chain()
    .focus()
    .insertContentAt(range, [...blocks, ...line])
    .command(({ tr }) => {
      // A file that stayed selected would be replaced by the next key.
      const caret = Selection.findFrom(tr.selection.$to, 1, true);
      if (caret) tr.setSelection(caret);
      return true;
    })
    .run();
}

/** Turns the images that HTML carries within itself into uploads. */
export function withUploadedImages(html: string, enqueue: Enqueue): string {
  return html.replaceAll(INLINE_IMAGE, (whole, _quote, type: string, ending, base64: string) => {
    let bytes: Uint8Array<ArrayBuffer>;
    try {
      bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    } catch {
      return whole;
    }
    const file = new File([bytes], `image.${ending}`, { type });
    return isUploadable(file) ? `src="${enqueue(file)}"` : whole;
  });
}
