import {
  cycleUpdatesSet,
  inboxSet,
  intakeSet,
  Issue,
  issuePartsSet,
  issueSet,
  Page,
  pageCommentsSet,
  projectOfAudience,
  Refusal,
  SyncClient,
  trashSet,
  UndoHistory,
} from '@slipway/shared-types';
import { randomCall } from './random-call';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** A socket: ordered in each direction, until it is cut and all that is in it is lost. */
export class Connection {
  up = [];
  down = [];
  unanswered = new Set();

  constructor(id, tab) {
    Object.assign(this, { id, tab });
  }
}

/** One page load: the real sync client, with everything outside it queued for the run to deliver. */
export class Tab {
  connection;
  /** Requests and their replies, which may overtake each other. */
  http = [];
  messages = [];
  timers = [];
  /** Transactions that have been asked for. A reload drops them. */
  diskWork = { cache: [], outbox: [] };
  isRestored = false;

  constructor(world, browser) {
    Object.assign(this, { world, browser, userId: browser.userId });
    const { random, server } = world;
    this.client = new SyncClient({
      workspace: server.slug,
      cacheStorage: this.storage('cache'),
      outboxStorage: this.storage('outbox'),
      newId: () => random.id(),
      now: () => new Date((world.time += 1)),
      later: (work, delay) => this.timers.push({ at: world.time + delay, work }),
      tellOtherTabs: (message) => {
        for (const tab of browser.tabs)
          if (tab !== this) tab.messages.push(structuredClone(message));
      },
      subscribe: (request) =>
        this.ask((connection, reply) => server.subscribe(connection, request, reply)),
      push: (calls) =>
        this.ask((connection, reply) => server.push(connection, overTheWire(calls), reply), true),
      readChunk: (set, chunk) => this.fetch(() => server.readChunk(this.userId, set, chunk)),
    });
    this.history = new UndoHistory(this.client);
    // As on a screen, so that the replica works out what has changed.
    this.client.replica.changed.listen(() => undefined);
    this.client.statusChanged.listen(() => this.wantEveryProject());
    void this.client.restore().then(() => (this.isRestored = true));
  }

  wantEveryProject() {
    for (const projectId of this.client.replica.position.audiences.map(projectOfAudience)) {
      if (projectId) this.client.sets.wantEventually(issueSet(projectId));
    }
  }

  storage(kind) {
    const transact = (_mode, work) =>
      new Promise((resolve, reject) => {
        const isFailing = kind === 'cache' && this.world.suffers('full disk', 0.01);
        this.diskWork[kind].push(() =>
          this.browser[kind].run(work, isFailing).then(resolve, reject),
        );
      });
    return { transact };
  }

  ask(serve, isPush = false) {
    const { connection, world } = this;
    return new Promise((resolve, reject) => {
      if (!connection) return reject(new Error('Not connected.'));
      connection.unanswered.add(reject);
      const reply = (answer) => {
        const isLost = isPush && world.suffers('lost acknowledgement', 0.15);
        connection.down.push(() =>
          isLost ? reject(new Error('No answer.')) : resolve(overTheWire(answer)),
        );
      };
      connection.up.push(() => serve(connection, reply));
      if (isPush && world.suffers('repeated push', 0.1))
        connection.up.push(() => serve(connection, () => undefined));
    });
  }

  fetch(serve) {
    return new Promise((resolve, reject) => {
      this.http.push(async () => {
        if (this.world.suffers('failed request', 0.05)) return reject(new Error('No answer.'));
        await serve().then((chunk) => this.http.push(() => resolve(chunk)), reject);
      });
    });
  }

  hear(frame) {
    const times = this.world.suffers('repeated frame', 0.05) ? 2 : 1;
    for (let time = 0; time < times; time += 1)
      this.connection.down.push(() => this.client.receive(overTheWire(frame)));
  }

  connect() {
    this.connection = new Connection(this.world.random.id(), this);
    void this.client.connected();
  }

  disconnect() {
    const { connection } = this;
    if (!connection) return;
    this.connection = undefined;
    this.world.server.leave(connection);
    this.client.disconnected();
    for (const reject of connection.unanswered) reject(new Error('The connection was cut.'));
  }

  /** What a person does: mostly a change, and sometimes undo or redo. Refused, they try again. */
  act(tries = 4) {
    const { random, focus } = this.world;
    const among = random.chance(0.5) ? focus : undefined;
    const change = () =>
      this.history.perform([randomCall(random, this.client.replica, among)], 'Change');
    try {
      random.weighted([
        [12, change],
        [2, () => this.history.undo()],
        [1, () => this.history.redo()],
        [3, () => this.look()],
      ])();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (tries > 1) this.act(tries - 1);
    }
  }

  /** Opens an issue, and perhaps other screens, which loads their sets. */
  look() {
    const { random } = this.world;
    const issues = this.client.replica.list(Issue, { where: {} });
    const issue = random.pick(issues.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
    if (!issue) return;
    const { sets } = this.client;
    sets.want(issuePartsSet(issue));
    for (const setOf of [trashSet, cycleUpdatesSet, intakeSet]) {
      if (random.chance(0.5)) sets.want(setOf(issue.project_id));
    }
    const pages = this.client.replica.list(Page, { where: {} });
    const page = random.pick(pages.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
    const others = [inboxSet(this.userId), trashSet(null), page && pageCommentsSet(page)];
    for (const set of others) if (set && random.chance(0.5)) sets.want(set);
  }

  fireTimer() {
    const [timer] = this.timers.toSorted((a, b) => a.at - b.at);
    this.timers = this.timers.filter((other) => other !== timer);
    this.world.time = Math.max(this.world.time, timer.at);
    timer.work();
  }

  /** What could happen next at this tab without anyone doing anything, with weights. */
  pending() {
    const { connection, http, messages, timers, diskWork, world } = this;
    const next = (weight, queue = []) =>
      queue.length > 0 ? [[weight, () => queue.shift()()]] : [];
    const anyRequest = () => http.splice(http.indexOf(world.random.pick(http)), 1)[0]();
    return [
      ...next(4, connection?.up),
      ...next(6, connection?.down),
      ...next(8, diskWork.cache),
      ...next(8, diskWork.outbox),
      ...(http.length > 0 ? [[6, anyRequest]] : []),
      ...(messages.length > 0 ? [[6, () => this.client.outbox.hear(messages.shift())]] : []),
      ...(timers.length > 0 ? [[1.5, () => this.fireTimer()]] : []),
    ];
  }
}
