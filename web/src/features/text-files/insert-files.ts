import { LIMITS } from '@slipway/shared-types';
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

/** At a position, or else in the selection's place. Typing goes on below them. */
export function insertFiles(editor: Editor, files: File[], enqueue: Enqueue, at?: number): void {
  const blocks = files.filter(isUploadable).map((file): JSONContent => {
    const [src, name] = [enqueue(file), file.name.slice(0, LIMITS.name)];
    return SHOWN_AS_IMAGE.test(file.type)
      ? { type: 'image', attrs: { src, alt: name.replace(/\.\w+$/, '') } }
      : { type: 'file', attrs: { src, name, size: file.size } };
  });
  if (blocks.length === 0) return;
  const { doc, selection } = editor.state;
  const $to = at === undefined ? selection.$to : doc.resolve(at);
  const range = at ?? { from: selection.from, to: selection.to };
  const line = $to.nodeAfter ? [] : [{ type: 'paragraph' }];
  editor
    .chain()
    .focus()
    .insertContentAt(range, [...blocks, ...line])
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
