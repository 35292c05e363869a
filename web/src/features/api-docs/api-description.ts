/** As much of JSON Schema and OpenAPI as the reference shows. */
export interface Schema {
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export type Content = Record<string, { schema?: Schema }>;

interface Described {
  summary: string;
  tags: string[];
  security?: unknown[];
  parameters: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface ApiDescription {
  info: { version: string };
  paths: Record<string, Record<string, Described>>;
}

export interface Operation extends Described {
  method: string;
  path: string;
}

export function operationsOf({ paths }: ApiDescription): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      ...described,
      path,
      method: method.toUpperCase(),
    })),
  );
}

const MOST_VALUES = 12;

export function typeOf(schema: Schema): string {
  const { type = 'any', format, items, anyOf = schema.oneOf, enum: values } = schema;
  if (anyOf) return [...new Set(anyOf.map(typeOf))].join(' | ');
  if ('const' in schema) return JSON.stringify(schema.const);
  if (values) {
    const shown = values.slice(0, MOST_VALUES).map((value) => JSON.stringify(value));
    return [...shown, ...(values.length > MOST_VALUES ? ['…'] : [])].join(' | ');
  }
  return items ? `list of ${typeOf(items)}` : (format ?? [type].flat().join(' | '));
}

/** The object whose fields a value has: its own, its items', or its first alternative's. */
export function objectIn(schema: Schema): Schema | undefined {
  if (schema.properties) return schema;
  const inner = schema.items ? [schema.items] : (schema.anyOf ?? schema.oneOf ?? []);
  return inner.map(objectIn).find(Boolean);
}

export function curlOf({ method, path, security, requestBody }: Operation, url: string): string {
  const json = requestBody?.content['application/json']?.schema;
  const fields = (json?.required ?? []).map((name) => [name, '…']);
  const lines = [
    `curl${method === 'GET' ? '' : ` -X ${method}`} '${url}${path}'`,
    !security && '-H "X-API-Key: $TOKEN"',
    json &&
      `-H 'Content-Type: application/json' -d '${JSON.stringify(Object.fromEntries(fields))}'`,
    requestBody && !json && '-F file=@…',
  ];
  return lines.filter(Boolean).join(' \\\n  ');
}
