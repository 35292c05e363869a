import { Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import { configOf } from '../../core/config/instance-config';
import type { Services } from '../../core/services';

/** The operator or the instance's admin has chosen it, so it may be a private address. */
export interface Endpoint {
  baseUrl: string;
  apiKey: string | undefined;
  /** Empty where the endpoint is to be asked. */
  models: string[];
  /** How long it may stay silent. */
  patienceMs: number;
}

/** The message is for any user. `detail` is in the endpoint's words, for admins and the log. */
export class ModelFailure extends Refusal {
  constructor(
    message: string,
    readonly detail = '',
  ) {
    super('unavailable', message);
  }
}

export const UNREACHABLE = 'The AI endpoint could not be reached.';

export function refusedWith(status: number): string {
  if (status === 401 || status === 403) return 'The AI endpoint did not accept the API key.';
  if (status === 429) return 'The AI endpoint is busy, or its quota is used up.';
  return `The AI endpoint answered with status ${status}.`;
}

export async function endpointOf(services: Services): Promise<Endpoint> {
  const { AI_BASE_URL, AI_API_KEY, AI_MODEL = '' } = await configOf(services);
  if (!AI_BASE_URL) {
    throw new Refusal(
      'conflict',
      'The assistant is not set up. An admin of the instance can set an endpoint in /god-mode/, or with AI_BASE_URL.',
    );
  }
  return {
    baseUrl: AI_BASE_URL.replace(/\/+$/, ''),
    apiKey: AI_API_KEY,
    models: [...new Set(AI_MODEL.split(',').map((name) => name.trim()))].filter(Boolean),
    patienceMs: services.settings.AI_TIMEOUT_SECONDS * 1000,
  };
}

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** The first is the default. */
export async function modelsOf(endpoint: Endpoint): Promise<[string, ...string[]]> {
  const [first, ...others] = endpoint.models.length > 0 ? endpoint.models : await served(endpoint);
  if (!first) throw new ModelFailure('The AI endpoint lists no model, and AI_MODEL names none.');
  return [first, ...others];
}

async function served({ baseUrl, apiKey, patienceMs }: Endpoint): Promise<string[]> {
  const response = await fetch(`${baseUrl}/models`, {
    headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => Promise.reject(new ModelFailure(UNREACHABLE)));
  const body: unknown = await response.json().catch(() => undefined);
  if (!response.ok) throw new ModelFailure(refusedWith(response.status));
  return modelList.safeParse(body).data?.data.map(({ id }) => id) ?? [];
}
