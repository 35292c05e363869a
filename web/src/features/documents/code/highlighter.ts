import dart from 'highlight.js/lib/languages/dart';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import elixir from 'highlight.js/lib/languages/elixir';
import haskell from 'highlight.js/lib/languages/haskell';
import nginx from 'highlight.js/lib/languages/nginx';
import powershell from 'highlight.js/lib/languages/powershell';
import protobuf from 'highlight.js/lib/languages/protobuf';
import scala from 'highlight.js/lib/languages/scala';
import { common, createLowlight } from 'lowlight';

const lowlight = createLowlight(common);
lowlight.register({ dart, dockerfile, elixir, haskell, nginx, powershell, protobuf, scala });

export interface Token {
  from: number;
  to: number;
  className: string;
}

type Part = ReturnType<typeof lowlight.highlight>['children'][number];

/** The stretches of the code that have a colour. An unknown language has none. */
export function tokensOf(code: string, language: string): Token[] {
  if (!lowlight.registered(language)) return [];
  const tokens: Token[] = [];
  let offset = 0;
  function walk(part: Part, className: string): void {
    if (part.type === 'element') {
      const own = [part.properties['className']].flat().join(' ');
      for (const child of part.children) walk(child, own);
    } else if (part.type === 'text') {
      if (className) tokens.push({ from: offset, to: offset + part.value.length, className });
      offset += part.value.length;
    }
  }
  for (const part of lowlight.highlight(language, code).children) walk(part, '');
  return tokens;
}
