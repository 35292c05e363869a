import { documentName, LIMITS, newId, Page, Refusal } from '@slipway/shared-types';
import { errorMessage } from '../../../ui/error-message';
import { isUploadable, withUploadedImages } from '../../text-files/insert-files';
import { fileAt, placeImages, placeLinks } from './linked-files';
import { demandFits, MARKDOWN_ENDING, readMarkdown, type ReadPage } from './read-markdown';

const names = new Intl.Collator(undefined, { numeric: true });

export interface ImportedPage extends ReadPage {
  id: string;
  /** Of the file that it was read from. */
  path: string;
}

export interface FileNote {
  path: string;
  text: string;
}

interface ImportSetting {
  upload(file: File, holder: string): string;
  addressOf(pageId: string): string;
  onProgress(share: number): void;
}

interface Picked {
  file: File;
  path: string;
}

async function readPage({ file, path }: Picked): Promise<ImportedPage> {
  demandFits(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal('invalid', 'It could not be read. For a folder, use “Choose a folder”.');
  });
  if (/\.\w+$/.test(file.name) && !MARKDOWN_ENDING.test(file.name)) {
    throw new Refusal('invalid', 'It is neither Markdown (.md, .txt) nor an image.');
  }
  const page = readMarkdown(file.name, new Uint8Array(bytes));
  demandFits(new Blob([page.html]).size);
  return { ...page, id: newId(), path };
}

/** Reads picked files as pages, queues the images that they name, and notes what fell short. */
export async function importFiles(
  files: readonly File[],
  { upload, addressOf, onProgress }: ImportSetting,
): Promise<{ pages: ImportedPage[]; notes: FileNote[] }> {
  const picked = files
    .map((file) => ({ file, path: file.webkitRelativePath || file.name }))
    .sort((a, b) => names.compare(a.path, b.path));
  const images = picked.filter(({ file }) => file.type.startsWith('image/'));
  // A folder holds all sorts of files, which nobody meant to import.
  const texts = picked.filter(({ file, path }) =>
    file.webkitRelativePath
      ? MARKDOWN_ENDING.test(path) && !path.includes('/.')
      : !file.type.startsWith('image/'),
  );
  if (texts.length === 0) throw new Refusal('invalid', 'None of these is a Markdown file.');
  if (texts.length > LIMITS.bulk) {
    throw new Refusal('too_large', `At most ${LIMITS.bulk} files can be imported at once.`);
  }

  const notes: FileNote[] = [];
  const read: ImportedPage[] = [];
  for (const [index, text] of texts.entries()) {
    onProgress(index / texts.length);
    try {
      read.push(await readPage(text));
    } catch (error) {
      notes.push({ path: text.path, text: `Not imported. ${errorMessage(error)}` });
    }
  }

  const sources = new Map<Picked, string>();
  const pages = read.map((page) => {
    const enqueue = (file: File): string => upload(file, documentName(Page, page.id));
    const { html, missing } = placeImages(withUploadedImages(page.html, enqueue), (address) => {
      const image = fileAt(address, page.path, images);
      if (!image || !isUploadable(image.file)) return undefined;
      if (!sources.has(image)) sources.set(image, enqueue(image.file));
      return sources.get(image);
    });
    if (missing.length > 0) {
      const text = `Imported, with these images as text because they were not among the files: ${[...new Set(missing)].join(', ')}`;
      notes.push({ path: page.path, text });
    }
    const linked = placeLinks(html, (address) => {
      const other = fileAt(address, page.path, read);
      return other && addressOf(other.id);
    });
    return { ...page, html: linked };
  });
  return { pages, notes };
}
