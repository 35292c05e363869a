/** A stretch of the typed text. */
export interface TextRange {
  from: number;
  to: number;
}

export interface Word extends TextRange {
  text: string;
  isQuoted: boolean;
  isUnclosed: boolean;
}

/** `-label:ui,api`, or without a key, words that the title must hold. */
export interface Term extends TextRange {
  kind: 'term';
  isNegated: boolean;
  key: Word | undefined;
  values: Word[];
}

export type Token = Term | (TextRange & { kind: 'open' | 'close' | 'or' });

function wordAt(text: string, from: number, stops: string): Word {
  const inQuotes = /"((?:[^"]|"")*)("?)/y;
  const bare = new RegExp(`[^\\s()"${stops}]*`, 'y');
  const pattern = text[from] === '"' ? inQuotes : bare;
  pattern.lastIndex = from;
  const [whole = '', inner, closing] = pattern.exec(text) ?? [];
  return {
    from,
    to: from + whole.length,
    text: inner?.replaceAll('""', '"') ?? whole,
    isQuoted: inner !== undefined,
    isUnclosed: closing === '',
  };
}

function termAt(text: string, from: number): Term {
  const isNegated = text[from] === '-';
  const first = wordAt(text, isNegated ? from + 1 : from, ':');
  const term = { kind: 'term', from, isNegated } as const;
  if (first.isQuoted || text[first.to] !== ':') {
    return { ...term, to: first.to, key: undefined, values: [first] };
  }
  const values: Word[] = [];
  let to = first.to;
  do {
    const value = wordAt(text, to + 1, ',');
    values.push(value);
    to = value.to;
  } while (text[to] === ',');
  return { ...term, to, key: first, values };
}

/** Never fails, so that half-typed text can be completed. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let from = 0; from < text.length;) {
    const character = text.charAt(from);
    if (/\s/.test(character)) {
      from += 1;
      continue;
    }
    const isBracket = character === '(' || character === ')';
    const token: Token = isBracket
      ? { kind: character === '(' ? 'open' : 'close', from, to: from + 1 }
      : termAt(text, from);
    const isOr = text.slice(from, token.to) === 'OR';
    tokens.push(isOr ? { kind: 'or', from, to: token.to } : token);
    from = token.to;
  }
  return tokens;
}
