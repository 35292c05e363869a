import { mutations } from '@slipway/shared-types';
import { z } from 'zod';
import { describeApi } from '../../api/src/core/http/openapi';
import { FEATURES } from '../../api/src/features/features';

/** The part of JSON Schema that zod writes. */
export interface Schema {
  type?: string | string[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  $ref?: string;
  $defs?: Record<string, Schema>;
  [keyword: string]: unknown;
}

/** A route or a mutation: what it takes and gives, by such names as `query` and `answer 200`. */
export interface Call {
  is_public?: true;
  takes: Record<string, Schema>;
  gives: Record<string, Schema>;
}

export type Contract = Record<string, Call>;

interface Content {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  security?: unknown[];
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: { responses: { Refusal: Content } };
}

function answerOf({ content = {} }: Content): Schema {
  return Object.values(content)[0]?.schema ?? {};
}

function callOf({ security, parameters, requestBody, responses }: Operation): Call {
  const takes: Call['takes'] = {};
  const query = parameters.filter((parameter) => parameter.in === 'query');
  if (query.length > 0) {
    takes.query = {
      type: 'object',
      properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
      required: query.filter((parameter) => parameter.required).map(({ name }) => name),
    };
  }
  for (const [type, { schema = {} }] of Object.entries(requestBody?.content ?? {})) {
    takes[type === 'application/json' ? 'body' : 'form'] = schema;
  }
  const answers = Object.entries(responses).filter(([status]) => status !== 'default');
  const gives = answers.map(([status, answer]) => [`answer ${status}`, answerOf(answer)]);
  const is_public = security?.length === 0 || undefined;
  return { is_public, takes, gives: Object.fromEntries(gives) };
}

/** All that outside clients, and the outboxes of older tabs, can rely on. Prose is left out. */
export function presentContract(): Contract {
  const { paths, components } = describeApi(FEATURES) as unknown as Description;
  const contract: Contract = {
    'any refusal': { takes: {}, gives: { answer: answerOf(components.responses.Refusal) } },
  };
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      // What a part of the path is called is of no concern to a client.
      contract[`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`] = callOf(operation);
    }
  }
  for (const { name, args } of mutations.values()) {
    const schema = z.toJSONSchema(args, { io: 'input', unrepresentable: 'any' }) as Schema;
    contract[`mutation ${name}`] = { takes: { args: schema }, gives: {} };
  }
  return JSON.parse(JSON.stringify(contract, withoutNoise));
}

function withoutNoise(this: Schema, key: string, value: unknown): unknown {
  if (['$schema', 'description', 'title'].includes(key) && typeof value === 'string') return;
  // The format says the same, and zod's expression for it changes between its releases.
  if (key === 'pattern' && typeof value === 'string' && typeof this.format === 'string') return;
  if (typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER) return;
  return value;
}
