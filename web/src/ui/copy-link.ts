import { copyText } from './copy-text';
import { toast } from './toast';

export function tellLinkCopied(): void {
  toast({
    kind: 'success',
    message: 'Copied to clipboard',
    detail: 'The URL has been successfully copied to your clipboard.',
    key: 'copied',
  });
}

/** Says how it went. If it failed, the message holds the link, to be copied by hand. */
export async function copyLink(link: string): Promise<void> {
  if (await copyText(link)) tellLinkCopied();
  else toast({ kind: 'error', message: 'The link could not be copied', detail: link });
}
