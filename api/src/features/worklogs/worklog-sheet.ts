import { Member, Project, todayIn, Worklog } from '@slipway/shared-types';
import type { Document } from 'mongodb';
import type { Cell } from '../../core/http/spreadsheet';
import type { Reader } from '../../core/reads/reader';
import type { Services } from '../../core/services';
import { NEWEST_FIRST, withIssues } from './worklog-report';

const READ_AT_ONCE = 1000;
const HEADER = [
  'Date',
  'Project',
  'Issue',
  'Title',
  'Logged by',
  'Minutes',
  'Hours',
  'Description',
];

/** The report as a table. */
export class WorklogSheet {
  /** The worklogs given so far. */
  count = 0;

  constructor(
    private readonly services: Services,
    private readonly reader: Reader,
    private readonly condition: Document,
    private readonly timeZone = 'UTC',
  ) {}

  async *rows(): AsyncGenerator<Cell[]> {
    const { reader } = this;
    const projects = new Map((await reader.list(Project)).map(({ id, name }) => [id, name]));
    const people = new Map((await reader.list(Member)).map((one) => [one.id, one.display_name]));
    const found = await this.services.tables.find(
      Worklog,
      { ...this.condition, workspace_id: reader.workspaceId },
      { sort: NEWEST_FIRST, projection: { id: 1 } },
    );
    yield HEADER;
    for (let from = 0; from < found.length; from += READ_AT_ONCE) {
      const ids = found.slice(from, from + READ_AT_ONCE).map(({ id }) => id);
      for (const worklog of await withIssues(reader, await reader.getMany(Worklog, ids))) {
        const { issue_detail: issue, duration } = worklog;
        this.count += 1;
        yield [
          todayIn(this.timeZone, worklog.created_at),
          projects.get(worklog.project_id) ?? null,
          issue?.key ?? null,
          issue?.name ?? 'Deleted issue',
          people.get(worklog.logged_by) ?? null,
          duration,
          Math.round((duration / 60) * 100) / 100,
          worklog.description,
        ];
      }
    }
  }
}
