import { TEXT_FILES_PATH } from '@slipway/shared-types';
import { replaceReferences } from '@slipway/shared-types/editor';
import { escapeHtml } from '../../integrations/importers/escape-html';
import type { Names } from './export-names';

const MENTION = /<span data-type="mention" data-id="([\da-f-]{36})">[^<]*<\/span>/g;
const FILE_ADDRESS = new RegExp(
  `(?:src|href)="${TEXT_FILES_PATH}/[\\da-f-]{36}/([\\da-f-]{36})/"`,
  'g',
);

/** Clean HTML with the marks of `importers/source.ts` in place of this workspace's ids and paths. */
export function portableHtml(
  html: string,
  names: Names,
  keys: ReadonlyMap<string, string>,
): string {
  const linked = replaceReferences(html, (id) => {
    const key = escapeHtml(keys.get(id) ?? '');
    return key ? `<a data-source-issue="${key}">${key}</a>` : '[link]';
  });
  return linked
    .replaceAll(MENTION, (whole, id: string) => {
      const person = names.person(id);
      return person ? `<span data-source-person="${id}">@${escapeHtml(person.name)}</span>` : whole;
    })
    .replaceAll(FILE_ADDRESS, 'data-source-attachment="$1"');
}
