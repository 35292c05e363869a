import type { PublicFrame, PublicSubscription } from '@slipway/shared-types';
import type * as Y from 'yjs';

export interface Watch {
  /** Call it when the visitor has gone. */
  leave(): void;
}

/** What visitors without an account are served from. Each throws a refusal for a dead link. */
export interface VisitorSource {
  /** `cutOff` is called once the publication has ended. */
  watchRows(
    anchor: string,
    visitor: { send(frame: PublicFrame): void; cutOff(): void },
  ): Promise<Watch & { subscription: PublicSubscription }>;
  /** The document is built for visitors, and holds nothing else. */
  watchText(anchor: string, visitor: { cutOff(): void }): Promise<Watch & { doc: Y.Doc }>;
}
