import { ownFilePath } from '@slipway/shared-types';
import { unescaped } from './read-markdown';

const IMAGE = /<img\b(?:"[^"]*"|'[^']*'|[^"'>])*>/gi;
const LINK = /(?<=<a href=")[^"]*/g;
const HAS_SCHEME = /^([a-z][\w+.-]+:|\/\/)/i;

function attributeOf(tag: string, name: string): string {
  const pattern = new RegExp(String.raw`\s${name}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))`, 'i');
  const [, double, single, bare] = pattern.exec(tag) ?? [];
  return double ?? single ?? bare ?? '';
}

function decoded(address: string): string {
  const text = unescaped(address);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.normalize().toLowerCase().split(/[\\/]/)) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps;
}

/**
 * The picked file that an address in the file at `from` names. Files picked one by one have no
 * folders, so there the name decides, unless two share it.
 */
export function fileAt<Picked extends { path: string }>(
  address: string,
  from: string,
  files: readonly Picked[],
): Picked | undefined {
  if (HAS_SCHEME.test(address)) return undefined;
  const path = decoded(address.replace(/[?#].*/, ''));
  const wanted = stepsOf(/^[\\/]/.test(path) ? path : `${from}/../${path}`);
  const name = stepsOf(path).at(-1);
  const named = files.filter((file) => stepsOf(file.path).at(-1) === name);
  const exact = named.filter((file) => stepsOf(file.path).join('/') === wanted.join('/'));
  const found = exact.length > 0 ? exact : named;
  return found.length === 1 ? found[0] : undefined;
}

/**
 * Gives each image the source that `sourceFor` has for its address. One that a page cannot show
 * stays as the Markdown that named it, and its address is among the `missing`.
 */
export function placeImages(
  html: string,
  sourceFor: (address: string) => string | undefined,
): { html: string; missing: string[] } {
  const missing: string[] = [];
  const placed = html.replaceAll(IMAGE, (tag) => {
    const address = attributeOf(tag, 'src');
    const isOnWeb = /^https?:\/\/\S{1,3990}$/i.test(address);
    if (isOnWeb || ownFilePath(address)) return tag;
    const source = sourceFor(address);
    if (source)
      return tag.replace(/\ssrc\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/i, () => ` src="${source}"`);
    const shown = decoded(address);
    missing.push(shown.slice(0, 80));
    const text = `![${unescaped(attributeOf(tag, 'alt'))}](${shown})`;
    return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  });
  return { html: placed, missing };
}

/** Points each link at the address that `targetFor` has for it, if there is one. */
export function placeLinks(
  html: string,
  targetFor: (address: string) => string | undefined,
): string {
  return html.replaceAll(LINK, (address) => targetFor(address) ?? address);
}
