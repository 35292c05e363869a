import type { Caller } from '@slipway/realtime';
import {
  Member,
  notFound,
  ProjectMember,
  rightsFrom,
  tierHas,
  Workspace,
  WorkspacePlan,
  type Flag,
  type Rights,
} from '@slipway/shared-types';
import type { Tables } from '../database/tables';
import type { LogFollower } from '../log/log-follower';
import { PromiseCache } from './promise-cache';
import { Reader } from './reader';

/** Finds out which workspace a request means, and what its caller is there. */
export class Access {
  private readonly idsBySlug = new PromiseCache<string | undefined>(10_000);
  private readonly rights = new PromiseCache<Rights>(20_000);

  constructor(
    private readonly tables: Tables,
    follower: LogFollower,
  ) {
    follower.entries.listen(({ workspaceId, entries }) => {
      for (const entry of entries) {
        if (entry.grants_to) this.rights.forget(`${workspaceId}:${entry.grants_to}`);
        if (entry.entity === Workspace.name) this.idsBySlug.clear();
        if (entry.entity === WorkspacePlan.name) this.rights.clear();
      }
    });
  }

  /** An API token is good for its own workspace only. */
  async workspaceIdOf(slug: string, caller?: Caller): Promise<string> {
    const id = await this.idsBySlug.get(slug, async () => {
      const [workspace] = await this.tables.find(Workspace, { slug });
      return workspace?.id;
    });
    if (!id || (caller?.workspace_id ?? id) !== id) throw notFound(Workspace.noun);
    return id;
  }

  /** By the rights that the log has announced so far. */
  async readerOf(workspaceId: string, userId: string): Promise<Reader> {
    const key = `${workspaceId}:${userId}`;
    const rights = await this.rights.get(key, () => this.readRights(workspaceId, userId));
    return new Reader(this.tables, workspaceId, rights);
  }

  /** By the rights that are stored now. */
  async freshReaderOf(workspaceId: string, userId: string): Promise<Reader> {
    return new Reader(this.tables, workspaceId, await this.readRights(workspaceId, userId));
  }

  /** For what happens by itself, with nobody's rights to ask. */
  async planHas(workspaceId: string, flag: Flag): Promise<boolean> {
    const plan = await this.tables.get(WorkspacePlan, workspaceId, workspaceId);
    return tierHas(plan?.product, flag);
  }

  private async readRights(workspaceId: string, userId: string): Promise<Rights> {
    const [member, memberships, plan] = await Promise.all([
      this.tables.get(Member, workspaceId, userId),
      this.tables.list(ProjectMember, workspaceId, { where: { member_id: userId } }),
      this.tables.get(WorkspacePlan, workspaceId, workspaceId),
    ]);
    return rightsFrom(userId, member, memberships, plan);
  }
}
