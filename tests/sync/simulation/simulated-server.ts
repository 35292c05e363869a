import { Feed } from '@slipway/realtime';
import { audiencesOf, entities, Layer, reaches, Refusal, rightsIn } from '@slipway/shared-types';
import { assemble } from '../../../api/src/core/assembly';
import { feedSourceOf } from '../../../api/src/core/feed-source';
import { FEATURES } from '../../../api/src/features/features';

const NO_ROWS = { get: () => undefined, list: () => [] };

/** The real pipeline, log, sets and feed on MongoDB. It notes all that goes in and out. */
export class SimulatedServer {
  /** Every log entry, also those that retention has dropped, and the rows that they add up to. */
  entries = [];
  rows = new Layer(NO_ROWS);
  /** Every answer to each call, by client and number. */
  verdicts = new Map();
  leaks = [];
  connections = new Map();

  /** `sabotage` may break a rule, to show that the checks notice. */
  constructor(ground, workspaceId, sabotage) {
    Object.assign(this, { ground, workspaceId, sabotage, slug: workspaceId });
  }

  /** A start keeps nothing that was in memory. */
  async start() {
    for (const connection of this.connections.values()) connection.tab.disconnect();
    ({ services: this.services } = await assemble(this.ground, FEATURES));
    const source = feedSourceOf(this.services);
    const transport = {
      send: (ids, frame) => ids.forEach((id) => this.send(this.connections.get(id), frame)),
      close: (id) =>
        this.connections.get(id)?.down.push(() => this.connections.get(id)?.tab.disconnect()),
    };
    await this.sabotage?.({
      source,
      transport,
      services: this.services,
      workspaceId: this.workspaceId,
    });
    const feed = (this.feed = new Feed(source, transport, this.services.report));
    this.services.follower.entries.listen(({ workspaceId, entries }) => {
      for (const { entity, id, data } of entries)
        this.rows.write(entities.get(entity), id, data ?? undefined);
      this.entries.push(...entries);
      feed.publish(workspaceId, entries);
    });
  }

  mayRead(userId, entityName, row) {
    return reaches(
      entities.get(entityName).audiences(row),
      new Set(audiencesOf(rightsIn(this.rows, userId))),
    );
  }

  noteSent(userId, entityName, row) {
    if (!this.mayRead(userId, entityName, row))
      this.leaks.push(`${entityName} ${row.id} to ${userId}`);
  }

  send({ tab }, frame) {
    for (const { entity, data } of frame.changes) if (data) this.noteSent(tab.userId, entity, data);
    tab.hear(frame);
  }

  async answering(reply, work) {
    try {
      await work((value) => reply({ ok: true, ...value }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply({ ok: false, ...error.toBody() });
    }
    await this.feed.flushed();
  }

  subscribe(connection, request, reply) {
    this.connections.set(connection.id, connection);
    const caller = { user_id: connection.tab.userId, credential_id: connection.id };
    return this.answering(reply, (answer) =>
      this.feed.subscribe(connection.id, caller, request, answer),
    );
  }

  push(connection, calls, reply) {
    return this.answering(reply, async (answer) => {
      const outcomes = await this.feed.push(connection.id, calls);
      for (const [index, { client_id, n, refusal }] of outcomes.entries()) {
        const known = this.verdicts.get(`${client_id}:${n}`) ?? {
          call: calls[index],
          codes: new Set(),
        };
        known.codes.add(refusal?.code ?? 'accepted');
        this.verdicts.set(`${client_id}:${n}`, known);
      }
      answer({ outcomes });
    });
  }

  async readChunk(userId, set, number) {
    const chunk = JSON.parse(await this.services.sets.read(this.workspaceId, userId, set, number));
    for (const [entity, rows] of Object.entries(chunk.rows))
      for (const row of rows) this.noteSent(userId, entity, row);
    return chunk;
  }

  leave(connection) {
    this.connections.delete(connection.id);
    this.feed.leave(connection.id);
  }

  /** A write that comes by REST. It may be refused, as roles change during a run. */
  async mutate(user_id, mutation, args) {
    const actor = { workspace_id: this.workspaceId, user_id };
    await this.answering(
      () => undefined,
      () => this.services.pipeline.mutate(actor, mutation, args),
    );
  }
}
