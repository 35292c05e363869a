import type { Frame, LogEntry, LogHead, NumberedCall, Outcome } from '@slipway/shared-types';
import type { Caller } from '../caller';

/** All that the feed needs from the rest of the server. */
export interface FeedSource {
  /** The id of a workspace that the caller's credential is good for. */
  workspaceOf(caller: Caller, slug: string): Promise<string>;
  /** As they stand now; empty for someone outside the workspace. */
  audiencesOf(workspaceId: string, userId: string): Promise<string[]>;
  /** The audiences of the row that a place for presence names; empty if there is none. */
  audiencesAt(workspaceId: string, place: string): Promise<string[]>;
  head(workspaceId: string): Promise<LogHead>;
  /** The last position that has been handed to `Feed.publish`. */
  published(workspaceId: string): number;
  /** The entries after one position, up to and including another. */
  read(workspaceId: string, after: number, upTo: number): Promise<LogEntry[]>;
  /** Those entries after a position that gave an existing row other audiences. */
  readMoves(workspaceId: string, after: number): Promise<LogEntry[]>;
  push(caller: Caller, workspaceId: string, calls: NumberedCall[]): Promise<Outcome[]>;
}

/** How frames reach connections, which the feed knows only by id. */
export interface FeedTransport {
  send(connectionIds: string[], frame: Frame): void;
  close(connectionId: string): void;
  /** Resolves when the connection has room for more. */
  cleared?(connectionId: string): Promise<void> | undefined;
}
