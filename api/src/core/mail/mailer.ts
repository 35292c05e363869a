import { createTransport, type SendMailOptions } from 'nodemailer';
import { perServer } from '../services';

const PATIENCE_MS = 15_000;

export type Mail = Pick<SendMailOptions, 'subject' | 'text' | 'html' | 'headers' | 'messageId'> & {
  to: string;
};

export interface Mailer {
  /** Resolves once the mail server has taken it, and throws that server's reason otherwise. */
  send(mail: Mail): Promise<void>;
}

/** Null without `SMTP_URL`. */
export const mailerOf = perServer<Mailer | null>(({ settings, address }) => {
  if (!settings.SMTP_URL) return null;
  const transport = createTransport({
    url: settings.SMTP_URL,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: 2 * PATIENCE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const from = settings.MAIL_FROM ?? `Slipway <slipway@${new URL(address.url()).hostname}>`;
  return {
    async send({ to, ...mail }) {
      await transport.sendMail({ ...mail, from, to: { name: '', address: to } });
    },
  };
});
