import type { EmailCheck } from '@slipway/shared-types';
import type { Services } from '../../core/services';
import { findUser, maySignUp } from './accounts';
import { methodsOf } from './methods';

/** Names a step that can succeed, so that nobody chooses a password only to be turned away. */
export async function checkEmail(
  services: Services,
  email: string,
  invitation_token: string | undefined,
): Promise<EmailCheck> {
  const user = await findUser(services, email);
  const { is_email_password_enabled, is_magic_login_enabled } = await methodsOf(services);
  if (user || (await maySignUp(services, { email, invitation_token }))) {
    const takesPassword = is_email_password_enabled && user?.password_hash !== '';
    const status = is_magic_login_enabled && !takesPassword ? 'MAGIC_CODE' : 'CREDENTIAL';
    return { existing: user !== null, status };
  }
  if (is_magic_login_enabled && (await maySignUp(services, { email, is_email_verified: true }))) {
    return { existing: false, status: 'MAGIC_CODE' };
  }
  return { existing: false, status: 'CREDENTIAL', needs_invitation: true };
}
