import { formatHtml, parseHtml } from '@slipway/shared-types/editor';
import { decodeHTML } from 'entities';
import { asHtml } from '../tools/markdown';

// An image's address can carry off whatever a model has read, as soon as a browser shows it.

/** Exact in HTML that the schema wrote, where no text holds a `<` and no attribute a quote. */
const IMAGE = /<img src="([^"]*)"(?: \w+="[^"]*")*>/g;

function addressesIn(cleanHtml: string): string[] {
  return [...cleanHtml.matchAll(IMAGE)].map(([, address = '']) => address);
}

export function cleanHtmlOf(markdown: string): string {
  return formatHtml(parseHtml(asHtml(markdown)));
}

export function outsideImageHosts(markdown: string): string[] {
  if (!/!\[|<im/i.test(markdown)) return [];
  const outside = addressesIn(cleanHtmlOf(markdown))
    .map((address) => decodeHTML(address))
    .filter((address) => !address.startsWith('/'));
  const hostOf = (address: string): string =>
    URL.canParse(address) ? new URL(address).host : address;
  return outside.map(hostOf);
}

export function withoutNewImages(cleanHtml: string, original: string): string {
  const known = addressesIn(original);
  return cleanHtml.replaceAll(IMAGE, (image, address: string) =>
    known.includes(address) ? image : '',
  );
}
