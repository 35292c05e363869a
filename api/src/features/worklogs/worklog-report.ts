import {
  can,
  dayTerm,
  fields,
  Issue,
  issueKey,
  Project,
  readDayTerm,
  spansOf,
  startOfDayIn,
  todayIn,
  Worklog,
  worklogAnswerSchema,
  type WorklogAnswer,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { Reader } from '../../core/reads/reader';
import { commaJoined } from '../issues/list-parameters';

const PAGE_SIZE = 10;

export const NEWEST_FIRST = { created_at: -1, _id: -1 } as const;

export const reportFilters = z.strictObject({
  project: commaJoined(fields.id).optional(),
  logged_by: commaJoined(fields.id).optional(),
  created_at: commaJoined(dayTerm).optional(),
  time_zone: fields.timeZone.optional().describe('Where days begin; UTC, if left out'),
});

export const worklogPageSchema = pageSchemaOf(z.array(worklogAnswerSchema)).extend({
  total_duration: z.int().describe('Minutes, on all pages'),
});

type Filters = z.output<typeof reportFilters>;

/** Only those whose worklogs the reader sees, so that counts and pages are whole. */
export function projectsOfReport({ rights }: Reader, { project }: Filters): string[] {
  const wanted = project?.length ? project : [...rights.projects.keys()];
  return wanted.filter((id) => can.editProjectWork(rights, id));
}

export function conditionOfReport(reader: Reader, filters: Filters, now: Date): Document {
  const { logged_by, created_at = [], time_zone = 'UTC' } = filters;
  const terms = created_at.flatMap((value) => readDayTerm(value) ?? []);
  const spans = spansOf(terms, todayIn(time_zone, now)).map(({ from, until }) => ({
    created_at: {
      $gte: from ? startOfDayIn(time_zone, from) : '',
      $lt: until ? startOfDayIn(time_zone, until) : '~',
    },
  }));
  return {
    project_id: { $in: projectsOfReport(reader, filters) },
    ...(logged_by?.length && { logged_by: { $in: logged_by } }),
    ...(spans.length > 0 && { $or: spans }),
  };
}

export async function withIssues(reader: Reader, worklogs: Worklog[]): Promise<WorklogAnswer[]> {
  const [issues, projects] = await Promise.all([
    reader.getMany(
      Issue,
      worklogs.map((worklog) => worklog.issue_id),
    ),
    reader.getMany(
      Project,
      worklogs.map((worklog) => worklog.project_id),
    ),
  ]);
  const details = new Map(
    issues.map((issue) => {
      const { id, name, sequence_id } = issue;
      const project = projects.find((one) => one.id === issue.project_id);
      return [id, { id, name, sequence_id, key: project ? issueKey(project, issue) : '' }];
    }),
  );
  return worklogs.map((worklog) => ({
    ...worklog,
    issue_detail: details.get(worklog.issue_id) ?? null,
  }));
}

export async function listWorklogs(
  request: WorkspaceScope & { query: z.output<z.ZodObject<typeof pageParameters>> },
  condition: Document,
): Promise<object> {
  const { reader, services, workspaceId: workspace_id } = request;
  const cursor = readCursor(request.query, PAGE_SIZE);
  const skip = cursor.page * cursor.perPage;
  const [worklogs, [sums]] = await Promise.all([
    reader.find(Worklog, condition, { sort: NEWEST_FIRST, skip, limit: cursor.perPage }),
    services.tables
      .collection(Worklog)
      .aggregate<{ count: number; minutes: number }>([
        { $match: { ...condition, workspace_id } },
        { $group: { _id: null, count: { $sum: 1 }, minutes: { $sum: '$duration' } } },
      ])
      .toArray(),
  ]);
  const total = sums?.count ?? 0;
  const end = {
    total,
    longest: total,
    hasMore: skip + worklogs.length < total,
    positions: undefined,
  };
  const page = pageOf(await withIssues(reader, worklogs), cursor, end);
  return { ...page, total_duration: sums?.minutes ?? 0 };
}
