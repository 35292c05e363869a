const SHOWN_PER_KIND = 20;

/** Collects warnings, keeping the first few of each kind and counting the rest. */
export class WarningList {
  private readonly kinds = new Map<string, { shown: string[]; hidden: number }>();

  /** `kind` completes the sentence "12 more …". */
  add(kind: string, sentence: string): void {
    const entry = this.kinds.get(kind) ?? { shown: [], hidden: 0 };
    this.kinds.set(kind, entry);
    if (entry.shown.length < SHOWN_PER_KIND) entry.shown.push(sentence);
    else entry.hidden += 1;
  }

  sentences(): string[] {
    return [...this.kinds].flatMap(([kind, { shown, hidden }]) =>
      hidden > 0 ? [...shown, `${hidden} more ${kind}.`] : shown,
    );
  }
}
