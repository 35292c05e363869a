import {
  addProjectMembers,
  createInvitations,
  createIssue,
  createLabel,
  createPage,
  createRequest,
  createProject,
  createState,
  derivedId,
  PRIVATE_PROJECT,
  Project,
  PUBLIC_PROJECT,
  Refusal,
  State,
  type Account,
  type Layer,
  type Mutation,
} from '@slipway/shared-types';
import type { z } from 'zod';
import { userStore } from '../core/auth/account-stores';
import { StartError } from '../core/config/start-error';
import type { Services } from '../core/services';
import { accountOf, createAccount } from '../features/auth/accounts';
import { answerInvitation, entrantOf } from '../features/members/joining';
import { foundWorkspace } from '../features/workspaces/create-workspace';
import { BOOKING, PEOPLE, PROJECTS, type DemoProject, type Person } from './demo-content';
import { dateOfDay, FIRST_DAY, Script, userIdOf, WORKSPACE_ID } from './script';
import { arrivalOf, tellStory, type Stage } from './tell-story';

const SLUG = 'demo';

export interface DemoSignIn {
  slug: string;
  /** The admin's comes first. */
  emails: string[];
  password: string;
}

class DemoLoader {
  constructor(
    private readonly services: Services,
    private readonly password: string,
  ) {}

  async loadPeople(): Promise<Account[]> {
    const founder = await this.accountFor('maya');
    const workspace = { name: 'Harbour Ferries', slug: SLUG, founder: entrantOf(founder) };
    await this.as('maya', 'workspace', foundWorkspace, workspace);

    const accounts = [founder];
    for (const person of (Object.keys(PEOPLE) as Person[]).slice(1)) {
      const account = await this.accountFor(person);
      const id = derivedId('demo', 'invitation', person);
      const invitations = [{ id, email: account.email, role: PEOPLE[person].role }];
      await this.as('maya', id, createInvitations, { invitations });
      await this.as(person, id, answerInvitation, {
        id,
        accepted: true,
        entrant: entrantOf(account),
      });
      accounts.push(account);
    }
    return accounts;
  }

  async loadProject(project: DemoProject): Promise<void> {
    const { name, identifier, description, isPrivate, look, lead, days, issues } = project;
    const idOf: Stage['idOf'] = (...parts) => derivedId('demo', identifier, ...parts);
    const project_id = idOf();
    const created = await this.as('maya', project_id, createProject, {
      id: project_id,
      name,
      identifier,
      description,
      network: isPrivate ? PRIVATE_PROJECT : PUBLIC_PROJECT,
      project_lead: userIdOf(lead),
      start_date: dateOfDay(days[0]),
      end_date: dateOfDay(days[1]),
      inbox_view: project.requests.length > 0,
      ...look,
    });
    if (!created.changeOf(Project, project_id)) return;

    const script = new Script(this.services.pipeline);
    const members = project.members.map((person) => ({
      member_id: userIdOf(person),
      role: PEOPLE[person].role,
    }));
    script.add(FIRST_DAY, 'maya', addProjectMembers, { project_id, members });
    const review = { id: idOf('review'), project_id, name: 'In Review', color: '#8b5cf6' };
    script.add(FIRST_DAY, 'maya', createState, { ...review, group: 'started' });
    for (const label of new Set(issues.flatMap(([, , , labels]) => labels))) {
      script.add(FIRST_DAY, 'maya', createLabel, { id: idOf(label), project_id, name: label });
    }
    for (const { name: title, html } of project.pages) {
      script.add(-9, 'maya', createPage, {
        id: idOf(title),
        project_id,
        name: title,
        description_html: html,
      });
    }

    for (const [index, [person, title, text]] of project.requests.entries()) {
      const request = { name: title, description_html: `<p>${text}</p>` };
      script.add(index - 3, person, createRequest, {
        id: idOf('request', index),
        project_id,
        ...request,
      });
    }

    const states = await this.services.tables.list(State, WORKSPACE_ID, { where: { project_id } });
    const stateOf: Stage['stateOf'] = (state) =>
      state === 'review' ? review.id : states.find((row) => row.group === state)?.id;
    const hasStory = project === BOOKING;
    for (const [
      index,
      [title, state, priority, labels, assignees, due, html],
    ] of issues.entries()) {
      const place = index + 1;
      script.add(hasStory ? arrivalOf(place) : place - 12, assignees[0] ?? 'maya', createIssue, {
        id: idOf('issue', place),
        project_id,
        name: title,
        description_html: html,
        state_id: stateOf(hasStory ? 'backlog' : state),
        priority,
        label_ids: labels.map((label) => idOf(label)),
        assignee_ids: assignees.map(userIdOf),
        target_date: due === undefined ? null : dateOfDay(due),
        sort_order: place * 1000,
      });
    }
    if (hasStory) tellStory({ script, project_id, issues, idOf, stateOf });
    await script.play();
  }

  /** Each step is a client's first mutation, so the pipeline runs it once however often the demo is loaded. */
  private async as<Schema extends z.ZodType>(
    person: Person,
    step: string,
    mutation: Mutation<Schema>,
    args: z.input<Schema>,
  ): Promise<Layer> {
    const actor = { workspace_id: WORKSPACE_ID, user_id: userIdOf(person) };
    const number = { client_id: derivedId('demo', mutation.name, step), n: 1, epoch: '' };
    return this.services.pipeline.mutate(actor, mutation, args, { number });
  }

  private async accountFor(person: Person): Promise<Account> {
    const id = userIdOf(person);
    const known = await this.services.database.model(userStore).findById(id).lean();
    if (known) return accountOf(known);
    const { first_name, last_name } = PEOPLE[person];
    const profile = {
      first_name,
      last_name,
      display_name: `${first_name} ${last_name}`,
      is_fictional: true,
    };
    const user = await createAccount(this.services, {
      id,
      email: `${person}@demo.example`,
      password: this.password,
      ...profile,
    });
    return accountOf(user);
  }
}

/** Adds the demo workspace through the mutations that people use. What is there already is left alone. */
export async function loadDemo(services: Services): Promise<DemoSignIn> {
  const password = `demo-${services.secret.derive('demo password').slice(0, 10)}`;
  const loader = new DemoLoader(services, password);
  try {
    const accounts = await loader.loadPeople();
    for (const project of PROJECTS) await loader.loadProject(project);
    return { slug: SLUG, emails: accounts.map((account) => account.email), password };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'conflict') throw error;
    throw new StartError(
      `The demo needs the workspace address “${SLUG}” and addresses at demo.example, and one is taken: start without --demo, or with another DATA_DIR.`,
    );
  }
}
