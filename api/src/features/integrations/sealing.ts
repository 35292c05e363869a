import { Refusal } from '@slipway/shared-types';
import type { Services } from '../../core/services';

export function sealed({ secret }: Services, text: string): string {
  return secret.seal(text).toString('base64');
}

export function unsealed({ secret }: Services, stored: string): string {
  try {
    return secret.unseal(Buffer.from(stored, 'base64'));
  } catch {
    const sentence = 'This connection was made under another server secret. Connect it again.';
    throw new Refusal('invalid', sentence);
  }
}
