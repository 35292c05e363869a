import { Person } from '../../support/person';

export const SLUG = 'harbour';
export const W = `/api/workspaces/${SLUG}`;
/** Patience for an import or an export of the real file. */
export const JOB_MS = 120_000;
export const PHONE = { width: 390, height: 800 };

const OFFLINE = /ERR_INTERNET_DISCONNECTED/;

/** Every error in a console counts, but for the calls of a browser that has been taken offline. */
export const isConsoleError = (message) =>
  message.type() === 'error' && !OFFLINE.test(message.text());

/** What one day leaves to the next. */
export class Week {
  /** The lead's browser, and her way to read the API. */
  lead;
  api;
  /** The colleagues' accounts, and the browsers that are open, by first name. */
  people = {};
  tabs = {};
  /** By identifier: `P` is a project's API path, and `path` its place in the app. */
  projects = {};
  pictures = 0;

  constructor(slipway, open, provider) {
    Object.assign(this, { slipway, open, provider });
  }

  openSignedOut(path, options) {
    return this.open(new Person(this.slipway), path, options);
  }

  /** With `WEEK_SCREENSHOTS=1`, keeps a picture in `test-results/week/`. */
  async picture(name, page = this.lead) {
    if (!process.env.WEEK_SCREENSHOTS) return;
    this.pictures += 1;
    const number = String(this.pictures).padStart(2, '0');
    await page.screenshot({ path: `test-results/week/${number}-${name}.png` });
  }
}

/** Whoever is signed in to a browser. */
export async function personIn(page, slipway) {
  const person = new Person(slipway);
  for (const { name, value } of await page.context().cookies()) person.cookies.set(name, value);
  return person;
}
