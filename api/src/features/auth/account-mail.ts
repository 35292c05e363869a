import { authRefusal, Refusal } from '@slipway/shared-types';
import { messageOf } from '../../core/config/start-error';
import { mailerOf, type Mail } from '../../core/mail/mailer';
import type { Services } from '../../core/services';

/**
 * Sends a mail that someone is waiting for. `compose` runs only once the mail may go, so that a
 * refused request does not replace the code or link of an earlier one.
 */
export async function sendAccountMail(
  services: Services,
  to: string,
  compose: () => Promise<Pick<Mail, 'subject' | 'text'>>,
): Promise<void> {
  const mailer = await mailerOf(services);
  if (!mailer) throw authRefusal('SMTP_NOT_CONFIGURED');
  await services.limits.spend('mail', to);
  const mail = await compose();
  try {
    await mailer.send({ ...mail, to, headers: { 'Auto-Submitted': 'auto-generated' } });
  } catch (error) {
    services.log.warn({ reason: messageOf(error) }, 'A mail was not sent');
    throw new Refusal(
      'unavailable',
      'The mail server did not take the mail. Try again, or ask an admin to test it.',
    );
  }
}
