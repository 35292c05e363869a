import type { SignInMethods } from '@slipway/shared-types';
import { configOf } from '../../core/config/instance-config';
import type { Config } from '../../core/config/settings';
import type { Services } from '../../core/services';
import { providersOf } from './providers';

export function methodsIn(config: Config): SignInMethods {
  const is_smtp_configured = Boolean(config.SMTP_URL);
  return {
    is_signup_enabled: config.SIGN_UP !== 'invite',
    is_email_password_enabled: config.PASSWORD_SIGN_IN !== 'off',
    is_magic_login_enabled: is_smtp_configured && config.CODE_SIGN_IN !== 'off',
    is_smtp_configured,
    providers: providersOf(config).map(({ id, name }) => ({ id, name })),
  };
}

export async function methodsOf(services: Services): Promise<SignInMethods> {
  return methodsIn(await configOf(services));
}
