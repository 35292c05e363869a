import {
  choicesNamed,
  fields,
  Issue,
  notFound,
  Project,
  Refusal,
  type Choice,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { WorkspaceScope } from '../../core/http/scopes';
import { issueByKey } from '../issues/former-keys';

const MOST_LISTED = 40;

export const projectName = z.string().describe('A project’s identifier (ENG), name or id');
export const issueName = z.string().describe('An issue’s key (ENG-12) or id');

/** The one choice that answers to a name. A refusal lists what could have been meant. */
export function oneNamed(noun: string, choices: readonly Choice[], name: string): string {
  const found = choicesNamed(choices, name.trim());
  const [first] = found;
  if (first && found.length === 1) return first.value;
  if (first) {
    const listed = found.map(({ label, value }) => `${label} (${value})`).join(', ');
    throw new Refusal('invalid', `Several answer to the ${noun} “${name}”. Give an id: ${listed}.`);
  }
  const known = choices.slice(0, MOST_LISTED).map(({ label }) => label);
  const hint = known.length > 0 ? ` There are: ${known.join(', ')}.` : '';
  throw new Refusal('not_found', `There is no ${noun} “${name}”.${hint}`);
}

export function choiceOf(row: { id: string; name: string }): Choice {
  return { value: row.id, label: row.name };
}

/** Those that the caller has joined. */
export async function ownProjects({ reader, rights }: WorkspaceScope): Promise<Project[]> {
  return (await reader.getMany(Project, [...rights.projects.keys()])).toSorted((a, b) =>
    a.identifier.localeCompare(b.identifier),
  );
}

export async function projectNamed(scope: WorkspaceScope, name: string): Promise<Project> {
  const choices = (await ownProjects(scope)).map(({ id, identifier, name: title }) => ({
    value: id,
    label: identifier,
    keywords: [title],
  }));
  return scope.reader.read(Project, oneNamed('project', choices, name));
}

export async function issueNamed(scope: WorkspaceScope, name: string): Promise<Issue> {
  const id = fields.id.safeParse(name).data;
  const issue = id ? await scope.reader.read(Issue, id) : await issueByKey(scope, name);
  if (!issue) throw notFound(`Issue “${name}”`);
  return issue;
}
