import type { Config } from '../../core/config/settings';
import { transportFor } from '../../core/mail/mailer';
import { causeOf, failed, note, ok, type Finding } from './finding';

/** Connects and signs in. It sends nothing. */
export async function checkMail({ SMTP_URL }: Config): Promise<Finding> {
  if (!SMTP_URL) return note('No mail server is set, so no mail is sent.');
  const { host, username } = new URL(SMTP_URL);
  try {
    await transportFor(SMTP_URL).verify();
    return ok(`${host} answers${username ? ' and accepts the sign-in' : ''}.`);
  } catch (error) {
    return failed(`${host} cannot be used: ${causeOf(error)}.`);
  }
}
