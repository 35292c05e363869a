const TAGS: Record<string, string> = { '*': 'strong', _: 'em', '+': 'u', '-': 's' };

export interface Flanks {
  canOpen: boolean;
  canClose: boolean;
}

/**
 * Decides what a bare mark may do. This is stricter than Jira, which makes formatting out of
 * paths, globs and command lines and so hides their characters.
 */
export function flanksOf(line: string, index: number): Flanks {
  const mark = line.charAt(index);
  const before = line.charAt(index - 1);
  const after = line.charAt(index + 1);
  if (before === mark || after === mark) return { canOpen: false, canClose: false };
  const preceding = line.slice(Math.max(0, index - 4), index);
  const following = line.slice(index + 1, index + 5);
  const isStrike = mark === '-';
  return {
    canOpen:
      // [-v] is an option in a usage line.
      !(isStrike && before === '[') &&
      /(?:^|[\s([{}"'“‘|（，。：])[*_+]{0,3}$/.test(preceding) &&
      (isStrike ? /^[\p{L}\p{N}[{*_+]/u : /^[^\s.,;:/\\)\]}=>]/).test(after),
    canClose:
      (isStrike ? /[\p{L}\p{N}.!?)\]}*_+]/u : /[^\s/\\([{=]/).test(before) &&
      /^[*_+-]{0,3}(?:$|[\s)\]{}"'”’|,;!?（），。：]|[.:](?![\p{L}\p{N}*])|\\\\)/u.test(following),
  };
}

/** Collects a line's HTML and pairs its emphasis marks. A mark without a partner stays text. */
export class EmphasisWriter {
  private readonly pieces: string[] = [];
  // At most one entry for each mark, which keeps pairing linear and the tags well nested.
  private open: { mark: string; piece: number }[] = [];

  write(html: string): void {
    if (html) this.pieces.push(html);
  }

  writeMark(mark: string, { canOpen, canClose }: Flanks): void {
    const depth = this.open.findIndex((entry) => entry.mark === mark);
    const opener = this.open[depth];
    if (opener && canClose) {
      if (opener.piece === this.pieces.length - 1) {
        // Jira's editor leaves empty pairs behind.
        this.pieces.pop();
      } else {
        this.pieces[opener.piece] = `<${TAGS[mark]}>`;
        this.pieces.push(`</${TAGS[mark]}>`);
      }
      this.open.length = depth;
      return;
    }
    if (canOpen) {
      this.open = this.open.filter((entry) => entry !== opener);
      this.open.push({ mark, piece: this.pieces.length });
    }
    this.pieces.push(mark);
  }

  openMarks(): string {
    return this.open.map(({ mark }) => mark).join('');
  }

  html(): string {
    return this.pieces.join('');
  }
}
