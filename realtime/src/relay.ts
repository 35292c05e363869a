import type { Extension } from '@hocuspocus/server';
import type { Signal } from '@slipway/shared-types';

/** Who is where on one server: the users at each place, by workspace id and place. */
export interface PresenceNews {
  places: Record<string, string[]>;
  /** Places that are not listed are empty. */
  isWhole?: boolean;
  /** The sender has been away, and wants everyone's whole news. */
  isAsking?: boolean;
}

export interface RelayMessages {
  presence: PresenceNews;
  /** An update has been stored for the document of this name, by a server that has it closed. */
  document: string;
}

/** Carries what is not in the change log to the other servers. Any message may be lost. */
export interface Relay {
  publish<Topic extends keyof RelayMessages>(topic: Topic, message: RelayMessages[Topic]): void;
  listen<Topic extends keyof RelayMessages>(
    topic: Topic,
    hear: (message: RelayMessages[Topic], serverId: string) => void,
  ): void;
  /** Messages flow again, after a time in which they were lost. */
  rejoined: Signal;
  /** Relays the edits and carets of open documents. */
  documents: Extension;
}
