import { z } from 'zod';

const STATUS_BY_CODE = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  gap: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUS_BY_CODE;

export const errorBodySchema = z.object({
  error: z.string(),
  code: z.enum(Object.keys(STATUS_BY_CODE) as RefusalCode[]),
  fields: z.record(z.string(), z.string()).optional(),
  error_code: z.number().optional(),
  request_id: z.string().optional().describe('Of a fault, as it stands in the server’s log'),
  question: z
    .unknown()
    .optional()
    .describe('What the caller needs in order to give the missing field'),
});

export type ErrorBody = z.infer<typeof errorBodySchema>;

/** A "no" with a reason that can be shown to the person who asked. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Pick<ErrorBody, 'fields' | 'error_code' | 'question' | 'request_id'> = {},
  ) {
    super(message);
  }

  static from({ code, error, ...details }: ErrorBody): Refusal {
    return new Refusal(code, error, details);
  }

  get status(): number {
    return STATUS_BY_CODE[this.code];
  }

  toBody(): ErrorBody {
    return { error: this.message, code: this.code, ...this.details };
  }
}

/** A missing row and a row that the caller may not see answer alike. */
export function notFound(noun: string): Refusal {
  return new Refusal('not_found', `${noun} not found.`);
}

export function invalidField(field: string, sentence: string): Refusal {
  return new Refusal('invalid', sentence, { fields: { [field]: sentence } });
}

export function clashingField(field: string, sentence: string): Refusal {
  return new Refusal('conflict', sentence, { fields: { [field]: sentence } });
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') {
    return issue.input === undefined ? 'is required' : `must be of type ${issue.expected}`;
  }
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  if (issue.code === 'too_big') return `can be at most ${issue.maximum}`;
  if (issue.code === 'too_small') return `must be at least ${issue.minimum}`;
  return 'is not valid';
}

const shortened = (key: string): string => key.slice(0, 200);

/** Parses outside input, or refuses it with one sentence per faulty field. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  noun = 'field',
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return parsed.data;

  const sentences = parsed.error.issues.slice(0, 10).flatMap((issue): [string, string][] => {
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map(shortened).map((key) => [key, `“${key}” is not a known ${noun}.`]);
    }
    const path = shortened(issue.path.filter((step) => step !== 'patch').join('.'));
    return [[path || 'body', `${path ? `“${path}”` : 'The input'} ${issue.message}.`]];
  });
  const shown = sentences.slice(0, 10);
  throw new Refusal('invalid', shown.map(([, sentence]) => sentence).join(' '), {
    fields: Object.fromEntries(shown),
  });
}
