import { liveSourceOf } from '../../api/src/features/imports/live-sources';

const SILO = '/silo/api';

/** An admin of `team` using one tracker's routes. */
export class TrackerAdmin {
  constructor(team, service, tracker) {
    Object.assign(this, {
      team,
      service,
      tracker,
      admin: team.admin,
      workspaceId: team.workspace.id,
    });
  }

  call = (path, body) =>
    this.admin.call('POST', `${SILO}/${path}/`, { workspaceId: this.workspaceId, ...body });
  post = (path, body) =>
    this.admin.post(`${SILO}/${path}/`, { workspaceId: this.workspaceId, ...body });
  get = (path, query) =>
    this.admin.get(
      `${SILO}/${path}/?${new URLSearchParams({ workspaceId: this.workspaceId, ...query })}`,
    );

  /** The whole answer for the picture of a Jira site or project. */
  picture(query) {
    const search = new URLSearchParams({ workspaceId: this.workspaceId, ...query });
    return this.admin.call('GET', `${SILO}/${this.service}/avatar/?${search}`);
  }

  credentialPath(action = '') {
    return `${SILO}/credentials/${this.workspaceId}/${this.admin.id}/${action}?source=${this.service}`;
  }

  tryToken(fields) {
    const { personalToken, email, site, url } = this.tracker;
    const form = { personalAccessToken: personalToken, userEmail: email, hostname: site ?? url };
    return this.call(`${this.service}/auth/pat`, { ...form, ...fields });
  }

  /** The path that the tracker sends the browser back to. */
  async grantAccess() {
    const { url } = await this.post(`${this.service}/auth/url`);
    const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('Location'));
    return back.pathname + back.search;
  }

  /** By OAuth, for the trackers that have it. */
  async connect() {
    if (this.service === 'jira-server') await this.tryToken();
    else await this.admin.call('GET', await this.grantAccess());
    return this;
  }

  /** The stand-in's project Alphabet, as a job names it. */
  async origin() {
    const named = (id) => ({ id, name: 'Alphabet' });
    if (this.service === 'linear') return { workspace: named('1'), project: named('team-1') };
    if (this.service === 'asana') {
      return { workspace: named('1'), project: named('100'), priority_field_id: '30' };
    }
    return { workspace: (await this.post(`${this.service}/resources`))[0], project: named('100') };
  }

  /** What the source hands to the pipeline, with the files' bytes and the waits that it told of. */
  async pull(cursor = null) {
    const waits = [];
    const job = {
      workspace_id: this.workspaceId,
      initiator_id: this.admin.id,
      config: await this.origin(),
    };
    const context = {
      signal: new AbortController().signal,
      waitingUntil: async (time) => waits.push(time),
    };
    const source = await liveSourceOf(this.service)(this.admin.server.services, job, context);
    const [pages, chunks] = [[], []];
    for await (const page of source.pull(cursor)) pages.push(page);
    const issues = pages.flatMap((page) => page.issues);
    for (const file of issues.flatMap(({ attachments }) => attachments)) {
      if (file.is_external) continue;
      for await (const chunk of await source.openAttachment(file)) chunks.push(chunk);
    }
    return { pages, issues, waits, bytes: Buffer.concat(chunks) };
  }
}
