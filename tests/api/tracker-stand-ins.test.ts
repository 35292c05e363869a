import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { buildSchema, graphql } from 'graphql';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { useTrackers } from '../stand-ins/trackers';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { TrackerAdmin } from '../support/tracker-admin';

const SCHEMAS = join(import.meta.dirname, '../../../shared/services');
const read = (name) => readFileSync(join(SCHEMAS, name), 'utf8');

const { trackers, settings } = await useTrackers();

/** Ajv takes `nullable` only beside a `type`. */
function asJsonSchema(value) {
  if (Array.isArray(value)) return value.map(asJsonSchema);
  if (typeof value !== 'object' || value === null) return value;
  const { nullable, example: _, ...rest } = value;
  const schema = Object.fromEntries(
    Object.entries(rest).map(([key, inner]) => [key, asJsonSchema(inner)]),
  );
  return nullable === true ? { anyOf: [{ type: 'null' }, schema] } : schema;
}

/** Each call must be an operation with these parameters, and each reply must fit its schema. */
function faultsAgainst(openApi, calls, fullShapeOf = (schema) => schema) {
  const ajv = new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
  });
  ajv.addSchema({ components: { schemas: asJsonSchema(openApi.components.schemas) } }, 'api');
  const validators = new Map();
  const resolved = (part) =>
    part.$ref ? openApi.components.parameters[part.$ref.split('/').pop()] : part;
  return calls.flatMap(({ route, query, reply }) => {
    const [method, path] = route.split(' ');
    const operation = openApi.paths[path]?.[method.toLowerCase()];
    if (!operation) return [`${route} is no operation`];
    const parameters = [openApi.paths[path], operation]
      .flatMap((part) => part.parameters ?? [])
      .map(resolved);
    const faults = Object.keys(query)
      .filter((name) => !parameters.some((parameter) => parameter.name === name))
      .map((name) => `${route} takes no ${name}`);
    const offered = parameters.find(({ name }) => name === 'opt_fields')?.schema.items.enum;
    for (const field of query.opt_fields?.split(',') ?? []) {
      if (!offered.includes(field)) faults.push(`${route} has no field ${field}`);
    }
    if (reply.status !== 200)
      return operation.responses[reply.status] ? faults : [`${route} gives no ${reply.status}`];
    if (Buffer.isBuffer(reply.body)) {
      const [type] = reply.headers['Content-Type'].split(';');
      return type in operation.responses[200].content ? faults : [`${route} gives no ${type}`];
    }
    if (!validators.has(route)) {
      const written = JSON.stringify(operation.responses[200].content['application/json'].schema);
      validators.set(
        route,
        ajv.compile(JSON.parse(fullShapeOf(written).replaceAll('"#/', '"api#/'))),
      );
    }
    const validate = validators.get(route);
    const isValid = validate(JSON.parse(JSON.stringify(reply.body)));
    return isValid ? faults : [...faults, `${route}: ${ajv.errorsText(validate.errors)}`];
  });
}

/** The calls to the API proper, once it is certain that every route of the stand-in has had one. */
function callsTo(tracker, prefix) {
  const routes = Object.keys(tracker.routes).filter((route) => route.includes(` ${prefix}`));
  const calls = tracker.calls.filter(({ route }) => routes.includes(route));
  expect(new Set(calls.map(({ route }) => route))).toEqual(new Set(routes));
  return calls;
}

describe.skipIf(!existsSync(SCHEMAS))('what the importers ask and the stand-ins answer', () => {
  const server = useServer(settings);
  let team;
  beforeAll(async () => {
    team = await createTeam(server);
  });

  async function pulled(service) {
    const user = await new TrackerAdmin(team, service, trackers[service]).connect();
    await user.pull();
    return user;
  }

  test('fits Jira Cloud’s OpenAPI description', async () => {
    const user = await pulled('jira');
    for (const list of ['projects', 'priorities', 'labels']) {
      await user.post(`jira/${list}`, { cloudId: trackers.jira.cloudId });
    }
    await user.picture({ cloudId: trackers.jira.cloudId, projectId: '100' });
    const openApi = JSON.parse(read('jira-cloud.openapi.json'));
    // The description gives one link as the schema, and the list that Jira sends as the example.
    const asList = (schema) =>
      schema.includes('/RemoteIssueLink"') ? `{"type":"array","items":${schema}}` : schema;
    expect(faultsAgainst(openApi, callsTo(trackers.jira, '/rest/'), asList)).toEqual([]);
  });

  test('has the shape of a real Jira Server’s reply, for want of a schema', async () => {
    await pulled('jira-server');
    const real = JSON.parse(read('../samples/jira-server-issues.json'));
    const pathsOf = (value, path = '') =>
      typeof value === 'object' && value !== null
        ? Object.entries(value).flatMap(([key, inner]) =>
            pathsOf(inner, Array.isArray(value) ? path : `${path}.${key}`),
          )
        : value === null
          ? []
          : [`${path}: ${typeof value}`];
    const searches = trackers['jira-server'].calls.filter(({ query }) => query.fields === '*all');
    const ours = pathsOf(searches.flatMap(({ reply }) => reply.body.issues));
    // The real issues have none of these.
    const unseen = /customfield|attachment|worklogs|components|labels|duedate|resolutiondate/;
    const known = new Set(pathsOf(real));
    expect(ours.length).toBeGreaterThan(100);
    expect(ours.filter((path) => !known.has(path) && !unseen.test(path))).toEqual([]);
  });

  test('fits Asana’s OpenAPI description', async () => {
    const user = await pulled('asana');
    await user.get('asana/workspaces');
    await user.get('asana/projects', { workspaceGid: '1' });
    await user.get('asana/priorities', { projectGid: '100' });
    const calls = callsTo(trackers.asana, '/api/1.0').map((call) => ({
      ...call,
      route: call.route.replace('/api/1.0', ''),
    }));
    const openApi = parse(read('asana.openapi.yaml'), { maxAliasCount: -1 });
    // With `opt_fields` a list holds the fields of the whole record.
    const whole = (schema) => schema.replace(/(Task|Story|Attachment|User)Compact/, '$1Response');
    expect(faultsAgainst(openApi, calls, whole)).toEqual([]);
  });

  test('is what Linear’s schema gives for the same data', async () => {
    const user = await pulled('linear');
    await user.get('linear/org');
    await user.post('linear/teams');
    const schema = buildSchema(read('linear.graphql'), { assumeValid: true });
    for (const { body, reply } of callsTo(trackers.linear, '/graphql')) {
      const asked = { source: body.query, variableValues: body.variables };
      expect(await graphql({ schema, rootValue: trackers.linear.root, ...asked })).toEqual(
        reply.body,
      );
    }
  });
});
