import { Refusal, type RefusalCode } from '../refusal';

export const LEAST_PASSWORD_LENGTH = 8;

/** The number, the kind of refusal, what to tell the user, and the field that it belongs beside. */
type Entry = readonly [number, RefusalCode, sentence: string, field?: string];

const NO_ADDRESS = 'That is not an e-mail address.';
const NO_CODE = 'Enter the code from the mail.';
const WRONG_CODE = 'That is not the code of the latest mail.';
const OLD_CODE = 'This code has expired. Ask for a new one.';
const SPENT_CODE = 'This code has been entered wrongly too often. Ask for a new one.';
const SHORT = `A password needs at least ${LEAST_PASSWORD_LENGTH} characters.`;
const WRONG = 'The e-mail address or the password is wrong.';
const DEACTIVATED = 'This account is deactivated. An admin of this Slipway can bring it back.';
const TAKEN = 'An account with this address exists already. Sign in instead.';

const notSetUp = (name: string): string => `Signing in with ${name} is not set up here.`;
const failed = (name: string): string =>
  `${name} did not confirm the sign-in. Try again; if it keeps failing, the server’s log has the cause.`;

const CATALOGUE = {
  INSTANCE_NOT_CONFIGURED: [
    5000,
    'forbidden',
    'The first account needs the set-up link that Slipway prints when it starts.',
  ],
  INVALID_EMAIL: [5005, 'invalid', NO_ADDRESS, 'email'],
  EMAIL_REQUIRED: [5010, 'invalid', 'Enter your e-mail address.', 'email'],
  SIGNUP_DISABLED: [
    5015,
    'forbidden',
    'This Slipway is by invitation. Open your invitation’s link, and use the address that it names.',
  ],
  MAGIC_LINK_LOGIN_DISABLED: [5016, 'forbidden', 'Signing in with a code is switched off here.'],
  PASSWORD_LOGIN_DISABLED: [5018, 'forbidden', 'Signing in with a password is switched off here.'],
  USER_ACCOUNT_DEACTIVATED: [5019, 'forbidden', DEACTIVATED],
  INVALID_PASSWORD: [5020, 'invalid', SHORT, 'password'],
  SMTP_NOT_CONFIGURED: [5025, 'invalid', 'This Slipway cannot send mail. Ask its admin for help.'],
  USER_ALREADY_EXISTS: [5030, 'conflict', TAKEN, 'email'],
  AUTHENTICATION_FAILED_SIGN_UP: [
    5035,
    'forbidden',
    'The provider has not verified your e-mail address. Verify it there, then try again.',
  ],
  REQUIRED_EMAIL_PASSWORD_SIGN_UP: [5040, 'invalid', 'Enter an e-mail address and a password.'],
  INVALID_EMAIL_SIGN_UP: [5045, 'invalid', NO_ADDRESS, 'email'],
  INVALID_EMAIL_MAGIC_SIGN_UP: [5050, 'invalid', NO_ADDRESS, 'email'],
  MAGIC_SIGN_UP_EMAIL_CODE_REQUIRED: [5055, 'invalid', NO_CODE, 'code'],
  USER_DOES_NOT_EXIST: [5060, 'not_found', 'No account has this address.', 'email'],
  AUTHENTICATION_FAILED_SIGN_IN: [5065, 'unauthenticated', WRONG],
  REQUIRED_EMAIL_PASSWORD_SIGN_IN: [5070, 'invalid', 'Enter your e-mail address and password.'],
  INVALID_EMAIL_SIGN_IN: [5075, 'invalid', NO_ADDRESS, 'email'],
  INVALID_EMAIL_MAGIC_SIGN_IN: [5080, 'invalid', NO_ADDRESS, 'email'],
  MAGIC_SIGN_IN_EMAIL_CODE_REQUIRED: [5085, 'invalid', NO_CODE, 'code'],
  INVALID_MAGIC_CODE_SIGN_IN: [5090, 'invalid', WRONG_CODE, 'code'],
  INVALID_MAGIC_CODE_SIGN_UP: [5092, 'invalid', WRONG_CODE, 'code'],
  EXPIRED_MAGIC_CODE_SIGN_IN: [5095, 'invalid', OLD_CODE, 'code'],
  EXPIRED_MAGIC_CODE_SIGN_UP: [5097, 'invalid', OLD_CODE, 'code'],
  EMAIL_CODE_ATTEMPT_EXHAUSTED_SIGN_IN: [5100, 'invalid', SPENT_CODE, 'code'],
  EMAIL_CODE_ATTEMPT_EXHAUSTED_SIGN_UP: [5102, 'invalid', SPENT_CODE, 'code'],
  OAUTH_NOT_CONFIGURED: [5104, 'invalid', 'Single sign-on is not set up here.'],
  GOOGLE_NOT_CONFIGURED: [5105, 'invalid', notSetUp('Google')],
  GITHUB_NOT_CONFIGURED: [5110, 'invalid', notSetUp('GitHub')],
  GITLAB_NOT_CONFIGURED: [5111, 'invalid', notSetUp('GitLab')],
  GOOGLE_OAUTH_PROVIDER_ERROR: [5115, 'unauthenticated', failed('Google')],
  GITHUB_OAUTH_PROVIDER_ERROR: [5120, 'unauthenticated', failed('GitHub')],
  GITLAB_OAUTH_PROVIDER_ERROR: [5121, 'unauthenticated', failed('GitLab')],
  INVALID_PASSWORD_TOKEN: [
    5125,
    'invalid',
    'This link has been used or replaced, or is not whole. Ask for a new one.',
  ],
  EXPIRED_PASSWORD_TOKEN: [5130, 'invalid', 'This link has expired. Ask for a new one.'],
  INCORRECT_OLD_PASSWORD: [5135, 'invalid', 'That is not your present password.', 'old_password'],
  MISSING_PASSWORD: [5138, 'invalid', 'Enter a password.', 'password'],
  INVALID_NEW_PASSWORD: [5140, 'invalid', SHORT, 'new_password'],
  PASSWORD_ALREADY_SET: [
    5145,
    'invalid',
    'You have a password already. Change it in your profile.',
  ],
  ADMIN_ALREADY_EXIST: [5150, 'conflict', 'This Slipway has an admin already. Sign in instead.'],
  REQUIRED_ADMIN_EMAIL_PASSWORD_FIRST_NAME: [
    5155,
    'invalid',
    'Enter a first name, an e-mail address and a password.',
  ],
  INVALID_ADMIN_EMAIL: [5160, 'invalid', NO_ADDRESS, 'email'],
  INVALID_ADMIN_PASSWORD: [5165, 'invalid', SHORT, 'password'],
  REQUIRED_ADMIN_EMAIL_PASSWORD: [5170, 'invalid', 'Enter your e-mail address and password.'],
  ADMIN_AUTHENTICATION_FAILED: [5175, 'unauthenticated', WRONG],
  ADMIN_USER_ALREADY_EXIST: [5180, 'conflict', TAKEN, 'email'],
  ADMIN_USER_DOES_NOT_EXIST: [5185, 'forbidden', 'This account is not an admin of this Slipway.'],
  ADMIN_USER_DEACTIVATED: [5190, 'forbidden', DEACTIVATED],
  SECOND_FACTOR_REQUIRED: [5200, 'unauthenticated', 'Enter the code from your authenticator app.'],
  INVALID_SECOND_FACTOR: [
    5205,
    'invalid',
    'That is neither the app’s present code nor an unused recovery code.',
    'code',
  ],
  SIGN_IN_EXPIRED: [5210, 'unauthenticated', 'This sign-in has run out. Start again.'],
  OIDC_PROVIDER_ERROR: [5215, 'unauthenticated', failed('The sign-on provider')],
  EMAIL_NOT_VERIFIED: [
    5220,
    'forbidden',
    'An account with this address exists, but has not verified it. Sign in another way and verify it in your profile, or ask an admin to.',
  ],
  RATE_LIMIT_EXCEEDED: [5900, 'rate_limited', 'Too many attempts. Try again in a few minutes.'],
} as const satisfies Record<string, Entry>;

export type AuthErrorName = keyof typeof CATALOGUE;

/** The numbers that sign-in errors carry as `error_code`. */
export const AUTH_ERROR = Object.fromEntries(
  Object.entries(CATALOGUE).map(([name, [number]]) => [name, number]),
) as Record<AuthErrorName, number>;

export function authRefusal(name: AuthErrorName, besideField?: string): Refusal {
  const [error_code, code, sentence, usualField]: Entry = CATALOGUE[name];
  const field = besideField ?? usualField;
  return new Refusal(code, sentence, {
    error_code,
    ...(field && { fields: { [field]: sentence } }),
  });
}

/** For a number that has come in an address, where no sentence of the sender's may be shown. */
export function authSentence(errorCode: number): string | undefined {
  return Object.values(CATALOGUE).find(([number]) => number === errorCode)?.[2];
}
