import { FileBlock, Image } from '@slipway/shared-types/editor/schema';
import { Plugin } from '@tiptap/pm/state';
import { Extension, ReactNodeViewRenderer, type Editor } from '@tiptap/react';
import { ImageIcon, Paperclip } from 'lucide-react';
import { useMemo } from 'react';
import { useSession } from '../../data/session-context';
import type { TextKit, TextPlace } from '../documents/text-kit';
import { FileView } from './file-view';
import { ImageView } from './image-view';
import { insertFiles, withUploadedImages, type Enqueue } from './insert-files';

function chooseFiles(editor: Editor, enqueue: Enqueue, accept: string): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.accept = accept;
  input.addEventListener('change', () => {
    if (!editor.isDestroyed) insertFiles(editor, [...(input.files ?? [])], enqueue);
  });
  input.click();
}

/** The browser's own Tab would stop at every tick box and file above the selected image. */
function focusImageTools({ editor }: { editor: Editor }): boolean {
  const field = editor.view.dom.querySelector<HTMLElement>('[data-image-tools] input');
  if (!editor.isActive(Image.name) || !field) return false;
  field.focus();
  return true;
}

function takingFiles(enqueue: Enqueue): Extension {
  return Extension.create({
    name: 'takingFiles',
    addKeyboardShortcuts: () => ({ Tab: focusImageTools }),
    addProseMirrorPlugins() {
      const { editor } = this;
      const plugin = new Plugin({
        props: {
          attributes: { 'data-takes-files': '' },
          transformPastedHTML: (html) => withUploadedImages(html, enqueue),
          handlePaste(_view, { clipboardData: data }) {
            // Office programs put a picture of copied text beside the text.
            const isText = data?.types.includes('text/html') && data.getData('text/plain').trim();
            if (!data?.files.length || isText) return false;
            insertFiles(editor, [...data.files], enqueue);
            return true;
          },
          handleDrop(view, { dataTransfer, clientX: left, clientY: top }) {
            if (view.dragging || !dataTransfer?.files.length) return false;
            const files = [...dataTransfer.items]
              .filter((item) => !item.webkitGetAsEntry()?.isDirectory)
              .flatMap((item) => item.getAsFile() ?? []);
            insertFiles(editor, files, enqueue, view.posAtCoords({ left, top })?.pos);
            return true;
          },
        },
      });
      return [plugin];
    },
  });
}

/** Images and files in a text: chosen, pasted or dropped. The result is stable. */
export function useFileKit({ documentName }: TextPlace): TextKit {
  const { uploads } = useSession();
  return useMemo((): TextKit => {
    const enqueue: Enqueue = (file) => uploads.add(file, documentName);
    return {
      extensions: [
        Image.extend({ addNodeView: () => ReactNodeViewRenderer(ImageView) }),
        FileBlock.extend({ addNodeView: () => ReactNodeViewRenderer(FileView) }),
        takingFiles(enqueue),
      ],
      inserts: [
        {
          label: 'Image',
          icon: ImageIcon,
          keywords: 'picture photo screenshot upload',
          run: (editor) => chooseFiles(editor, enqueue, 'image/*'),
        },
        {
          label: 'File',
          icon: Paperclip,
          keywords: 'attachment upload pdf',
          run: (editor) => chooseFiles(editor, enqueue, ''),
        },
      ],
    };
  }, [uploads, documentName]);
}
