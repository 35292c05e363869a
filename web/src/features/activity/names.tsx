import {
  EstimatePoint,
  estimateText,
  Issue,
  issueKey,
  IssueProperty,
  Member,
  Project,
  State,
  Trash,
  type Entity,
  type Row,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { Truncated } from '../../ui/truncated';
import { ISSUE_ROUTE } from '../issues/use-issue-actions';
import { UNKNOWN_MEMBER } from '../members/member-avatar';
import { valueName } from '../issue-types/value-text';

interface NameProps {
  id: string | null;
}

export function Value({ children }: { children: ReactNode }): ReactElement {
  return (
    <bdi className="font-medium text-main">
      <Truncated>{children}</Truncated>
    </bdi>
  );
}

export function PersonName({ id }: NameProps): ReactElement {
  return <Value>{useRow(Member, id)?.display_name ?? UNKNOWN_MEMBER}</Value>;
}

/** The state or label of a project that the issue has left may only be out of the reader's sight. */
function gone(noun: string, hasMoved: boolean): string {
  return hasMoved ? `a deleted or hidden ${noun}` : `a deleted ${noun}`;
}

export function StateName({ id, hasMoved }: NameProps & { hasMoved: boolean }): ReactNode {
  const state = useRow(State, id);
  return state ? <Value>{state.name}</Value> : gone('state', hasMoved);
}

interface NamedRowProps extends NameProps {
  entity: Entity<Row & { name: string }>;
  hasMoved: boolean;
}

/** A label, a cycle or a module, with its noun. */
export function NamedRow({ entity, id, hasMoved }: NamedRowProps): ReactNode {
  const row = useRow(entity, id);
  const noun = entity.noun.toLowerCase();
  if (!row) return gone(noun, hasMoved);
  return (
    <>
      the {noun} <Value>{row.name}</Value>
    </>
  );
}

export function EstimateName({ id }: NameProps): ReactNode {
  const point = useRow(EstimatePoint, id);
  return point ? <Value>{estimateText(point.type, point.value)}</Value> : 'a value that is gone';
}

export function ProjectName({ id }: NameProps): ReactNode {
  const project = useRow(Project, id);
  return project ? <Value>{project.name}</Value> : 'a deleted or hidden project';
}

export function IssueName({ id }: NameProps): ReactNode {
  const { slug } = useSession();
  const issue = useRow(Issue, id);
  const project = useRow(Project, issue?.project_id);
  const isDeleted = useRow(Trash, id) !== undefined;
  if (!issue || !project) return isDeleted ? 'a deleted issue' : 'an issue that is not available';
  return (
    <Link
      to={ISSUE_ROUTE}
      params={{ slug, projectId: project.id, issueId: issue.id }}
      title={issue.name}
      className="font-medium whitespace-nowrap text-main underline decoration-line-strong underline-offset-2 hover:decoration-current"
    >
      {issueKey(project, issue)}
    </Link>
  );
}

/** A value of a custom property. An option is in words, and a member or an issue only an id. */
export function HeldValue({
  text,
  id,
  propertyId,
}: NameProps & { text: string | null; propertyId?: string }): ReactNode {
  const { replica } = useSession().client;
  const property = useRow(IssueProperty, propertyId);
  const isMember = useRow(Member, id) !== undefined;
  if (text === null) return isMember ? <PersonName id={id} /> : <IssueName id={id} />;
  return <Value>{property && !id ? valueName(replica, property, text) : text}</Value>;
}
