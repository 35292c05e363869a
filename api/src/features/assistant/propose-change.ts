import { issueKey, newId, parseOrRefuse, Project } from '@slipway/shared-types';
import { Resolver } from '../tools/issue-input';
import { issueNamed, projectNamed } from '../tools/names';
import { pageNamed } from '../tools/page-tools';
import type { Tool, ToolScope } from '../tools/tool';
import type { StoredChange } from './chat-stores';
import { outsideImageHosts } from './outside-images';

type Input = Record<string, unknown>;

const VERBS: Record<string, string> = {
  create_issue: 'Create an issue in',
  update_issue: 'Change',
  add_comment: 'Comment on',
  plan_cycle: 'Plan a cycle of',
  create_page: 'Create a page in',
  edit_page: 'Edit the page',
};

/** Where a field's name does not say that something is lost. */
const LABELS: Record<string, string> = {
  'update_issue.description': 'Replace the description with',
  'update_issue.assignees': 'Replace the assignees with',
  'update_issue.labels': 'Replace the labels with',
  'update_issue.modules': 'Replace the modules with',
  'edit_page.text': 'Replace all text with',
};

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(textsIn) : [];
}

function labelOf(field: string): string {
  return field.charAt(0).toUpperCase() + field.slice(1).replaceAll('_', ' ');
}

function wordsFor(value: unknown): string {
  if (value === null || value === '') return 'None';
  if (Array.isArray(value)) return value.map(wordsFor).join(', ') || 'None';
  if (typeof value !== 'object') return String(value);
  if ('find' in value && 'with' in value) return `“${value.find}” with “${value.with}”`;
  return Object.entries(value)
    .map(([name, held]) => `${name}: ${wordsFor(held)}`)
    .join('\n');
}

interface Subject {
  name: string;
  /** By id, so that what is confirmed later is what was shown. */
  pinned: Input;
  /** The issue or page, if it exists already. */
  mention: object;
}

async function subjectOf(scope: ToolScope, tool: Tool, input: Input): Promise<Subject> {
  const [issueName, pageName, projectName] = ['issue', 'page', 'project'].map((field) =>
    typeof input[field] === 'string' ? input[field] : undefined,
  );
  if (issueName !== undefined) {
    const issue = await issueNamed(scope, issueName);
    const project = await scope.reader.read(Project, issue.project_id);
    // The model can mend an unknown name now; at the confirmation it is too late.
    await (await Resolver.of(scope, project)).patch(input, issue);
    const key = issueKey(project, issue);
    return { name: `${key} ${issue.name}`, pinned: { issue: issue.id }, mention: { key } };
  }
  if (pageName !== undefined) {
    const { id, name } = await pageNamed(scope, pageName, projectName);
    return { name: name || 'Untitled', pinned: { page: id }, mention: { id } };
  }
  const project = projectName ? await projectNamed(scope, projectName) : undefined;
  if (project && tool.name === 'create_issue')
    await (await Resolver.of(scope, project)).patch(input);
  if (tool.name === 'create_page' && typeof input['parent'] === 'string') {
    const { id, name } = await pageNamed(scope, input['parent'], projectName);
    return { name: `the page ${name || 'Untitled'}`, pinned: { parent: id }, mention: { id } };
  }
  if (!project) return { name: 'the wiki', pinned: {}, mention: {} };
  return { name: project.name, pinned: { project: project.id }, mention: {} };
}

/** Checks a call of a tool that writes, and puts all of it into words. It only reads. */
export async function proposeChange(
  scope: ToolScope,
  tool: Tool,
  given: unknown,
): Promise<{ change: StoredChange; mention: object }> {
  const parsed = parseOrRefuse(tool.input, given ?? {});
  const input = Object.fromEntries(
    Object.entries(parsed).filter(([field]) => field in (given as Input)),
  );
  const { name, pinned, mention } = await subjectOf(scope, tool, input);
  const details = Object.entries(input)
    .filter(([field]) => !(field in pinned))
    .map(([field, value]) => ({
      label: LABELS[`${tool.name}.${field}`] ?? labelOf(field),
      value: wordsFor(value),
    }));
  const hosts = [...new Set(textsIn(input).flatMap(outsideImageHosts))];
  const change: StoredChange = {
    id: newId(),
    title: `${VERBS[tool.name] ?? `${labelOf(tool.name)}:`} ${name}`,
    details,
    warning:
      hosts.length > 0
        ? `The text has an image from ${hosts.join(', ')}, which its readers’ browsers would load.`
        : null,
    status: 'proposed',
    error: null,
    result: null,
    tool: tool.name,
    input: JSON.stringify({ ...input, ...pinned }),
  };
  return { change, mention };
}
