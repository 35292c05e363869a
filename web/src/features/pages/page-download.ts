import type { Page } from '@slipway/shared-types';
import { download, projectPath } from '../../data/http';
import { errorMessage } from '../../ui/error-message';
import { saveFile } from '../../ui/save-file';
import { toast } from '../../ui/toast';
import { pageTitle } from './page-title';

const ENDINGS = { markdown: 'md', html: 'html' };

export function pageApiPath(slug: string, page: Pick<Page, 'id' | 'project_id'>): string {
  return `${projectPath(slug, page.project_id)}/pages/${page.id}`;
}

export async function downloadPage(
  slug: string,
  page: Page,
  format: keyof typeof ENDINGS,
): Promise<void> {
  const title = pageTitle(page);
  try {
    const file = await download(`${pageApiPath(slug, page)}/export/?format=${format}`);
    saveFile(`${title.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, '-')}.${ENDINGS[format]}`, file);
  } catch (error) {
    toast({ kind: 'error', message: `“${title}” was not exported`, detail: errorMessage(error) });
  }
}
