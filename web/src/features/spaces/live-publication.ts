import { Refusal, Signal } from '@slipway/shared-types';
import type {
  Ack,
  PublicBoard,
  PublicChange,
  PublicFrame,
  PublicIssue,
  PublicPage,
} from '@slipway/shared-types';
import { io, type Socket } from 'socket.io-client';
import { basePath } from '../../data/address';
import { request } from '../../data/http';
import { publicPath } from './public-path';

const RETRY_MS = 2000;

export type Published = PublicBoard | (PublicPage & { description_html?: string });

export interface PublicationState {
  status: 'loading' | 'live' | 'offline' | 'gone';
  published?: Published;
  issues: readonly PublicIssue[];
}

interface IssuePage {
  results: PublicIssue[];
  next_cursor: string;
  next_page_results: boolean;
}

/** A visitor's copy of something published. It lives in memory only. */
export class LivePublication {
  readonly changed = new Signal();
  state: PublicationState = { status: 'loading', issues: [] };

  private readonly socket: Socket;
  private issues = new Map<string, PublicIssue>();
  /** What has arrived while a load is under way. It is replayed over that load. */
  private early: PublicChange[] | undefined;

  constructor(private readonly anchor: string) {
    this.socket = io(location.origin, {
      path: `${basePath}/socket.io`,
      reconnectionDelayMax: 4000,
    });
    this.socket.on('connect', () => void this.load());
    this.socket.on('changes', ({ changes }: PublicFrame) => {
      if (this.early) this.early.push(...changes);
      else this.apply(changes, this.state.published);
    });
    this.socket.on('disconnect', () => this.onLost());
    this.socket.on('connect_error', () => this.onLost());
  }

  private async load(): Promise<void> {
    const early: PublicChange[] = (this.early = []);
    const path = publicPath(this.anchor);
    try {
      const answer: Ack<object> = await this.socket.emitWithAck('subscribe', {
        anchor: this.anchor,
      });
      if (!answer.ok) throw Refusal.from(answer);
      const published = await request<Published>('GET', `${path}/`);
      const issues = new Map<string, PublicIssue>();
      for (let query = published.kind === 'page' ? undefined : ''; query !== undefined;) {
        const page: IssuePage = await request('GET', `${path}/issues/${query}`);
        for (const issue of page.results) issues.set(issue.id, issue);
        query = page.next_page_results ? `?cursor=${page.next_cursor}` : undefined;
      }
      if (this.early !== early) return;
      this.issues = issues;
      this.early = undefined;
      this.apply(early, published);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not_found') this.end();
      else if (this.early === early) this.socket.disconnect();
    }
  }

  private apply(changes: readonly PublicChange[], known: Published | undefined): void {
    let published = known;
    for (const change of changes) {
      if (change.op === 'remove' && change.entity === 'published') return this.end();
      if (change.op === 'remove') this.issues.delete(change.id);
      else if (change.entity === 'issue') this.issues.set(change.id, change.data);
      else published = { ...published, ...change.data };
    }
    this.show({ status: 'live', published, issues: [...this.issues.values()] });
  }

  private onLost(): void {
    if (this.state.status === 'gone') return;
    this.early = undefined;
    this.show({ ...this.state, status: 'offline' });
    // Socket.IO retries by itself after a lost connection, but not after one that was closed.
    if (!this.socket.active) setTimeout(() => this.socket.connect(), RETRY_MS);
  }

  private end(): void {
    this.show({ status: 'gone', issues: [] });
    this.socket.disconnect();
  }

  private show(state: PublicationState): void {
    this.state = state;
    this.changed.emit();
  }
}
