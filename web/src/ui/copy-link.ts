import { copyText } from './copy-text';
import { toast } from './toast';

/** Says how it went. If it failed, the message holds the link, to be copied by hand. */
export async function copyLink(link: string): Promise<void> {
  if (await copyText(link)) toast({ kind: 'success', message: 'Link copied' });
  else toast({ kind: 'error', message: 'The link could not be copied', detail: link });
}
