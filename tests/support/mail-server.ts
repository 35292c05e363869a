import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which keeps what it is sent. */
export class MailServer {
  mails = [];
  /** Set it to a sentence, and every mail is turned down with that. */
  refusal;

  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onData: async (stream, { envelope }, done) => {
      const mail = await simpleParser(stream);
      if (this.refusal) return done(Object.assign(new Error(this.refusal), { responseCode: 451 }));
      this.mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });

  /** Gives the value for `SMTP_URL`. */
  async start() {
    await once(this.smtp.listen(0, '127.0.0.1'), 'listening');
    return `smtp://slipway:p%40ss@127.0.0.1:${this.smtp.server.address().port}`;
  }

  to({ email }) {
    return this.mails.filter((mail) => mail.recipients.includes(email));
  }

  stop() {
    return new Promise((resolve) => this.smtp.close(resolve));
  }
}
