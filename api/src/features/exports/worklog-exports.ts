import { can, exportJobSchema, parseOrRefuse } from '@slipway/shared-types';
import { z } from 'zod';
import { pageParameters, pageSchemaOf } from '../../core/http/paging';
import { workspaceRoute, type Route } from '../../core/http/route';
import { conditionOfReport, projectsOfReport, reportFilters } from '../worklogs/worklog-report';
import { answerOf, listExports, ownExport, startExport } from './export-history';

const joined = z.union([z.string(), z.array(z.string()).transform((values) => values.join())]);

export const worklogExportRoutes: Route[] = [
  workspaceRoute({
    method: 'POST',
    path: '/export-worklogs',
    summary: 'Export the worklog report, in the background',
    permission: can.manageWorkspace,
    body: z.strictObject({
      provider: z.enum(['csv', 'xlsx']),
      filters: z.record(z.string(), joined).default({}).describe('The report’s query parameters'),
    }),
    answer: exportJobSchema,
    status: 202,
    async handle(request) {
      const { reader, services, body } = request;
      const filters = parseOrRefuse(reportFilters, body.filters, 'filter');
      const plan = JSON.stringify(conditionOfReport(reader, filters, services.now()));
      const id = request.attempt.newId();
      const project = projectsOfReport(reader, filters);
      await request.mutate(startExport, {
        ...body,
        id,
        type: 'worklogs',
        name: 'Worklogs',
        project,
        plan,
      });
      return answerOf(request, await ownExport(request, id));
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/export-worklogs',
    summary: 'List the caller’s exports of worklogs, newest first',
    permission: can.manageWorkspace,
    query: z.strictObject(pageParameters),
    answer: pageSchemaOf(z.array(exportJobSchema)),
    handle: (request) => listExports(request, 'worklogs', 10),
  }),
];
