import type { Quote } from '@slipway/shared-types';
import { keepUnsentComment, unsentComments } from '../../data/local-data';

/** A new thread, a reply in a thread, or an edit of a comment, that has not been sent. */
export interface Draft extends Quote {
  kind: 'thread' | 'reply' | 'edit';
  /** Of the thread, or of the comment that is edited. */
  id: string;
  html: string;
}

export const draftKey = ({ kind, id }: Pick<Draft, 'kind' | 'id'>): string => `${kind}:${id}`;

/** One user's drafts on one page. They are stored at each key press, and outlive a reload. */
export class Drafts {
  private readonly listeners = new Set<() => void>();
  private shown: readonly Draft[];

  constructor(
    private readonly userId: string,
    private readonly pageId: string,
  ) {
    this.shown = Object.entries(unsentComments(userId))
      .filter(([key]) => key.startsWith(`${pageId}:`))
      .map(([, stored]) => JSON.parse(stored) as Draft);
  }

  readonly all = (): readonly Draft[] => this.shown;

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** One without text is shown, but not stored. */
  keep(draft: Draft): void {
    const isIt = (other: Draft): boolean => draftKey(other) === draftKey(draft);
    this.store(draft, draft.html && JSON.stringify(draft));
    if (this.shown.some(isIt)) this.show(this.shown.map((other) => (isIt(other) ? draft : other)));
    else this.show([...this.shown, draft]);
  }

  drop(draft: Draft): void {
    this.store(draft, '');
    this.show(this.shown.filter((other) => draftKey(other) !== draftKey(draft)));
  }

  dropEmpty(): void {
    if (this.shown.some(({ html }) => !html)) this.show(this.shown.filter(({ html }) => html));
  }

  private store(draft: Draft, text: string): void {
    keepUnsentComment(this.userId, `${this.pageId}:${draftKey(draft)}`, text);
  }

  private show(drafts: readonly Draft[]): void {
    this.shown = drafts;
    for (const listener of this.listeners) listener();
  }
}
