import { afterAll } from 'vitest';
import { Asana } from './asana';
import { JiraCloud, JiraServer } from './jira';
import { Linear } from './linear';
import { CLIENT } from './tracker';

/** The four trackers for a test file, and the settings that point a server at them. */
export async function useTrackers() {
  const trackers = {
    jira: await new JiraCloud().start(),
    'jira-server': await new JiraServer().start(),
    linear: await new Linear().start(),
    asana: await new Asana().start(),
  };
  const all = Object.values(trackers);
  afterAll(() => all.forEach((tracker) => tracker.stop()));
  const apps = ['JIRA', 'LINEAR', 'ASANA'].map((name) => ({
    [`${name}_CLIENT_ID`]: CLIENT.id,
    [`${name}_CLIENT_SECRET`]: CLIENT.secret,
  }));
  const addresses = all.map((tracker) => tracker.settings);
  return {
    trackers,
    settings: Object.assign({ OUTBOUND_ALLOW: '127.0.0.1' }, ...addresses, ...apps),
  };
}
