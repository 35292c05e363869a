import {
  Issue,
  issueKey,
  Member,
  Page,
  pagePath,
  PRIORITIES,
  Project,
  State,
  Workspace,
} from '@slipway/shared-types';
import type { Reader } from '../../core/reads/reader';
import type { Services } from '../../core/services';
import { issueByKey } from '../issues/former-keys';
import type { Card } from './messages';

/** One reader's view of the workspace that a Slack team is connected to. */
export interface Viewer {
  services: Services;
  reader: Reader;
  workspaceId: string;
  slug: string;
}

export async function viewerOf(services: Services, reader: Reader): Promise<Viewer> {
  const { workspaceId } = reader;
  const { slug } = await reader.read(Workspace, workspaceId);
  return { services, reader, workspaceId, slug };
}

export async function issueCard({ services, reader, slug }: Viewer, issue: Issue): Promise<Card> {
  const label = issueKey(await reader.read(Project, issue.project_id), issue);
  const [state] = await reader.getMany(State, [issue.state_id]);
  const assignees = await reader.getMany(Member, issue.assignee_ids);
  const facts = [
    state?.name,
    issue.priority !== 'none' && PRIORITIES[issue.priority].name,
    assignees.map((member) => member.display_name).join(', ') || 'Unassigned',
    issue.target_date && `Due ${issue.target_date}`,
  ];
  const url = services.address.url(`/${slug}/browse/${encodeURIComponent(label)}`);
  return { label, url, title: issue.name, lines: [facts.filter(Boolean).join(' · ')] };
}

function decoded(part: string): string {
  return new URLSearchParams(`part=${part}`).get('part') ?? '';
}

/** The issue, page or project that a link leads to, if the viewer may read it. */
export async function cardOfLink(viewer: Viewer, link: string): Promise<Card | undefined> {
  const { services, reader, slug } = viewer;
  const start = services.address.url(`/${slug}/`);
  // Slack tells only of links to the app's own domains, of which a server may have several.
  const prefix = new URL(start).pathname;
  const whole = URL.canParse(link) ? new URL(link).pathname : '';
  if (!whole.startsWith(prefix)) return undefined;
  const path = whole.slice(prefix.length);
  const after = (word: string): string[] => {
    const [, part] = new RegExp(`(?:^|/)${word}/([^/]+)`).exec(path) ?? [];
    return part ? [decoded(part)] : [];
  };
  const [[key], issueIds, pageIds] = [after('browse'), after('issues'), after('pages')];
  if (key || issueIds.length > 0) {
    const issue = key ? await issueByKey(viewer, key) : (await reader.getMany(Issue, issueIds))[0];
    return issue && issueCard(viewer, issue);
  }
  if (pageIds.length > 0) {
    const [page] = await reader.getMany(Page, pageIds);
    const url = page && services.address.url(pagePath(slug, page));
    return url ? { label: 'Page', url, title: page.name || 'Untitled', lines: [] } : undefined;
  }
  const [project] = await reader.getMany(Project, after('projects'));
  if (!project) return undefined;
  const url = `${start}projects/${project.id}/issues`;
  return { label: project.identifier, url, title: project.name, lines: [] };
}
