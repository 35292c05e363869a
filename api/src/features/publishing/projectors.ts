import type { VisitorSource, Watch } from '@slipway/realtime';
import { anchorSchema, Publication, Refusal } from '@slipway/shared-types';
import { perServer, type Services } from '../../core/services';
import { BoardProjector } from './board-projector';
import { PageProjector } from './page-projector';
import type { Projector } from './projector';

/** Also how soon a filter such as "due today" notices a new day. */
const TICK_MS = 60_000;
const IDLE_TICKS = 5;

interface Kept {
  projector: Projector;
  visitors: number;
  idleTicks: number;
}

export function notPublished(): Refusal {
  return new Refusal('not_found', 'Nothing is published at this link. It may have been withdrawn.');
}

/** One projector for each publication that has been visited lately. */
class Projectors {
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly services: Services) {
    services.follower.entries.listen(({ workspaceId, entries }) => {
      for (const { projector } of this.kept.values()) {
        const { id, workspace_id } = projector.publication;
        if (workspace_id !== workspaceId) continue;
        if (entries.some((entry) => entry.id === id && !entry.data)) projector.end(true);
        else projector.hear(entries);
      }
    });
    services.documents.edited.listen((name) => {
      for (const { projector } of this.kept.values()) {
        if (projector instanceof PageProjector && projector.name === name) projector.noteTyping();
      }
    });
  }

  /** Up to date with all that has been committed. */
  async at(anchor: string): Promise<Projector> {
    const { tables, follower } = this.services;
    const isAnchor = anchorSchema.safeParse(anchor).success;
    const [publication] = isAnchor ? await tables.find(Publication, { anchor }) : [];
    if (!publication) throw notPublished();
    await follower.head(publication.workspace_id);
    const kept = this.kept.get(anchor) ?? this.start(publication);
    kept.idleTicks = 0;
    await kept.projector.current();
    if (kept.projector.isEnded) throw notPublished();
    return kept.projector;
  }

  watch(projector: Projector, cutOff: () => void, stopHearing?: () => void): Watch {
    const kept = this.kept.get(projector.publication.anchor);
    if (!kept || projector.isEnded) throw notPublished();
    kept.visitors += 1;
    const stop = projector.ended.listen(cutOff);
    return {
      leave() {
        kept.visitors -= 1;
        stop();
        stopHearing?.();
      },
    };
  }

  private start(publication: Publication): Kept {
    const Kind = publication.entity_name === 'page' ? PageProjector : BoardProjector;
    const projector: Projector = new Kind(this.services, publication);
    const kept = { projector, visitors: 0, idleTicks: 0 };
    const clock = setInterval(() => {
      kept.idleTicks = kept.visitors > 0 ? 0 : kept.idleTicks + 1;
      if (kept.idleTicks > IDLE_TICKS || this.services.database.isClosed) projector.end(false);
      else if (projector instanceof BoardProjector) projector.refreshSoon();
    }, TICK_MS).unref();
    projector.ended.listen(() => {
      clearInterval(clock);
      this.kept.delete(publication.anchor);
    });
    this.kept.set(publication.anchor, kept);
    return kept;
  }
}

export const projectorsOf = perServer((services) => new Projectors(services));

export function visitorSourceOf(services: Services): VisitorSource {
  const projectors = projectorsOf(services);
  return {
    async watchRows(anchor, { send, cutOff }) {
      const projector = await projectors.at(anchor);
      const watch = projectors.watch(projector, cutOff, projector.frames.listen(send));
      return {
        ...watch,
        subscription: { seq: projector.seq, epoch: projector.epoch, audiences: [] },
      };
    },
    async watchText(anchor, { cutOff }) {
      const projector = await projectors.at(anchor);
      if (!(projector instanceof PageProjector)) throw notPublished();
      return { ...projectors.watch(projector, cutOff), doc: projector.doc };
    },
  };
}
