import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer';
import { configOf } from '../config/instance-config';
import type { Services } from '../services';

const PATIENCE_MS = 15_000;

export type Mail = Pick<SendMailOptions, 'subject' | 'text' | 'html' | 'headers' | 'messageId'> & {
  to: string;
};

export interface Mailer {
  /** Gives the mail server's answer once it has taken the mail, and throws its reason otherwise. */
  send(mail: Mail): Promise<string>;
}

export function transportFor(url: string): Transporter {
  return createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: 2 * PATIENCE_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

/** Null while no mail server is set. */
export async function mailerOf(services: Services): Promise<Mailer | null> {
  const { SMTP_URL, MAIL_FROM } = await configOf(services);
  if (!SMTP_URL) return null;
  const from = MAIL_FROM ?? `Slipway <slipway@${new URL(services.address.url()).hostname}>`;
  return {
    async send({ to, ...mail }) {
      const transport = transportFor(SMTP_URL);
      const sent = await transport.sendMail({ ...mail, from, to: { name: '', address: to } });
      return sent.response ?? '';
    },
  };
}
