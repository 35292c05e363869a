import { errorBodySchema } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../feature';
import { VERSION } from '../version';
import type { Route } from './route';

type Json = Record<string, unknown>;

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): Json {
  // A body that is tidied before it is checked is described by the check.
  const isTidied = schema instanceof z.ZodPipe && schema.in instanceof z.ZodTransform;
  const described = isTidied ? (schema.out as z.ZodType) : schema;
  const { $schema: _dialect, ...json } = z.toJSONSchema(described, { io, unrepresentable: 'any' });
  return json;
}

function contentOf(schema: z.ZodType, io: 'input' | 'output', type = 'application/json'): Json {
  return { content: { [type]: { schema: jsonSchemaOf(schema, io) } } };
}

function parametersOf({ path, query, method, isPublic }: Route): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    required: !schema.safeParse(undefined).success,
    schema: jsonSchemaOf(schema, 'input'),
  }));
  const key = { name: 'Idempotency-Key', in: 'header', schema: { type: 'string' } };
  return [...inPath, ...inQuery, ...(method === 'GET' || isPublic ? [] : [key])];
}

function operationOf(route: Route, tag: string): Json {
  const { summary, body, form, answer, status = 200, isPublic } = route;
  const withoutJson = route.sendsFile
    ? { 200: { description: 'The file', content: { '*/*': {} } } }
    : { 204: { description: 'Done' } };
  const success = answer
    ? { [status]: { description: 'Done', ...contentOf(answer, 'output') } }
    : withoutJson;
  return {
    summary,
    tags: [tag],
    security: isPublic ? [] : undefined,
    parameters: parametersOf(route),
    requestBody: form
      ? contentOf(form, 'input', 'multipart/form-data')
      : body && contentOf(body, 'input'),
    responses: { ...success, default: { $ref: '#/components/responses/Refusal' } },
  };
}

export function describeApi(features: readonly Feature[]): Json {
  const paths: Record<string, Json> = {};
  for (const { name, routes = [] } of features) {
    for (const route of routes) {
      const path = /\.json$|z$/.test(route.path) ? route.path : `${route.path}/`;
      (paths[path] ??= {})[route.method.toLowerCase()] = operationOf(route, name);
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Slipway', version: VERSION, license: { name: 'Apache-2.0' } },
    security: [{ apiKey: [] }, { bearer: [] }],
    paths,
    components: {
      responses: { Refusal: { description: 'Refused', ...contentOf(errorBodySchema, 'output') } },
      securitySchemes: {
        apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
        bearer: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}
