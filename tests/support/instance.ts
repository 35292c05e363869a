import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { MailServer } from './mail-server';
import { Person } from './person';
import { useServer } from './test-server';

export const CONFIG = '/api/instances/configurations/';

export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export function pictureForm(bytes = PIXEL) {
  const form = new FormData();
  form.append('file', new File([bytes], 'picture.png', { type: 'image/png' }));
  return form;
}

/** A server with `root` as its admin and a mail server. Each test starts with no other setting. */
export function useInstance(settings) {
  const instance = { server: useServer(settings), smtp: new MailServer() };
  instance.configure = (values) => instance.root.patch(CONFIG, values);
  /** Waits for the latest mail to someone, and gives the part that matches. */
  instance.mailed = async (person, pattern) => {
    await expect.poll(() => instance.smtp.to(person).at(-1)?.text).toMatch(pattern);
    return pattern.exec(instance.smtp.to(person).at(-1).text)[0];
  };
  beforeAll(async () => {
    instance.root = await Person.signUp(instance.server, 'Root');
    instance.smtpUrl = await instance.smtp.start();
    await instance.configure({ SMTP_URL: instance.smtpUrl });
  });
  afterEach(async () => {
    instance.server.time = undefined;
    instance.smtp.refusal = undefined;
    const unset = (await instance.root.get(CONFIG))
      .filter((entry) => !entry.is_from_environment)
      .map(({ key }) => [key, '']);
    await instance.configure({ ...Object.fromEntries(unset), SMTP_URL: instance.smtpUrl });
  });
  afterAll(() => instance.smtp.stop());
  return instance;
}
