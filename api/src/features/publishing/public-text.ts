import { fileIdsIn, PUBLIC_PATH } from '@slipway/shared-types';
import { publicHtml } from '@slipway/shared-types/editor';
import type { Services } from '../../core/services';

export interface PublicText {
  html: string;
  /** The uploaded images in it, which visitors may therefore load. */
  imageIds: string[];
}

/** A document's present text as visitors get it. */
export async function publicTextOf(
  { documents, address }: Services,
  anchor: string,
  name: string,
): Promise<PublicText> {
  const imageIds: string[] = [];
  const html = publicHtml((await documents.htmlOf([name])).get(name) ?? '', (path) => {
    const [id = ''] = fileIdsIn(path);
    imageIds.push(id);
    return address.url(`${PUBLIC_PATH}/${anchor}/images/${id}/`);
  });
  return { html, imageIds };
}
