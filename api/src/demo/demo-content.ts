import {
  ADMIN,
  GUEST,
  MEMBER,
  type Priority,
  type Project,
  type Role,
  type StateGroup,
} from '@slipway/shared-types';

/** Nobody real. The accounts are marked as fictional wherever they are shown. */
export const PEOPLE = {
  maya: { first_name: 'Maya', last_name: 'Okafor', role: ADMIN },
  jonas: { first_name: 'Jonas', last_name: 'Lindqvist', role: MEMBER },
  priya: { first_name: 'Priya', last_name: 'Raman', role: MEMBER },
  tomas: { first_name: 'Tomás', last_name: 'Herrera', role: MEMBER },
  wen: { first_name: 'Wen', last_name: 'Zhao', role: GUEST },
} satisfies Record<string, { first_name: string; last_name: string; role: Role }>;

export type Person = keyof typeof PEOPLE;

export type DemoIssue = [
  title: string,
  state: StateGroup | 'review',
  priority: Priority,
  labels: string[],
  assignees: Person[],
  dueInDays?: number,
  description?: string,
];

export interface DemoProject {
  name: string;
  identifier: string;
  description: string;
  isPrivate: boolean;
  look: Pick<Project, 'logo_props' | 'cover_image' | 'priority'>;
  lead: Person;
  /** Its start and its end, in days from today. */
  days: [number, number];
  members: Person[];
  issues: DemoIssue[];
  pages: { name: string; html: string }[];
  requests: [from: Person, title: string, text: string][];
}

export const BOOKING: DemoProject = {
  name: 'Booking app',
  identifier: 'BOOK',
  description: 'Ferry tickets on the web and on the phone.',
  isPrivate: false,
  look: {
    logo_props: { in_use: 'icon', icon: { name: 'smartphone', color: '#0d9488' } },
    cover_image: 'lagoon',
    priority: 'high',
  },
  lead: 'maya',
  days: [-49, 55],
  members: ['jonas', 'priya', 'tomas', 'wen'],
  // prettier-ignore
  issues: [
    ['Show live departure times on the route page', 'completed', 'high', ['Feature'], ['jonas']],
    ['Tickets vanish from the wallet after an update', 'completed', 'urgent', ['Bug', 'Mobile'], ['priya']],
    ['Remember the last route that was searched', 'completed', 'low', ['Feature'], ['tomas']],
    ['Add a dark theme to the ticket screen', 'completed', 'medium', ['Design', 'Mobile'], ['maya']],
    ['Send tickets by text message', 'cancelled', 'low', ['Feature'], []],
    ['A second tap on Pay charges the card twice', 'started', 'urgent', ['Bug', 'Payments'], ['priya'], 1,
      '<p>On a slow connection the button stays active while the first request is under way.</p><h3>To reproduce</h3><ol><li><p>Throttle the network to 3G.</p></li><li><p>Tap <strong>Pay</strong> twice.</p></li></ol><p>Send one <code>Idempotency-Key</code> per basket, and disable the button.</p>'],
    ['Let passengers change a sailing without calling us', 'started', 'high', ['Feature'], ['jonas', 'maya'], 9,
      '<p>Changes are a third of all calls to the ticket office. Allow them until one hour before departure, and charge only the difference in fare.</p>'],
    ['Open tickets with no signal on the pier', 'started', 'high', ['Mobile'], ['tomas'], 5],
    ['Redraw the deck plan for seat selection', 'started', 'medium', ['Design'], ['maya'], 12],
    ['The date picker cannot be used with a screen reader', 'review', 'high', ['Bug', 'Accessibility'], ['tomas'], 2],
    ['Refund to the original card when a sailing is cancelled', 'review', 'medium', ['Payments'], ['priya'], 4],
    ['Cache the timetable for route search', 'review', 'medium', ['Performance'], ['jonas']],
    ['Ask for the vehicle’s length when booking a trailer', 'unstarted', 'high', ['Feature'], ['jonas'], 14],
    ['Night sailings show the wrong day of arrival', 'unstarted', 'urgent', ['Bug'], ['tomas'], -1],
    ['Notify passengers when a sailing is delayed', 'unstarted', 'medium', ['Feature', 'Mobile'], ['priya'], 18],
    ['Raise the contrast of sold-out sailings', 'unstarted', 'low', ['Design', 'Accessibility'], ['maya']],
    ['Receipts leave out VAT for business accounts', 'unstarted', 'medium', ['Bug', 'Payments'], [], 21],
    ['Season tickets for commuters', 'backlog', 'medium', ['Feature', 'Payments'], []],
    ['Book a place for a bicycle', 'backlog', 'low', ['Feature'], []],
    ['Halve the size of the first download', 'backlog', 'medium', ['Performance'], ['jonas']],
    ['Translate the checkout into German and Polish', 'backlog', 'none', [], []],
    ['Share a ticket with a travelling companion', 'backlog', 'low', ['Mobile'], []],
    ['Join a waiting list for a full sailing', 'backlog', 'none', ['Feature'], []],
    ['Sign in with a link sent by e-mail', 'completed', 'medium', ['Feature'], ['priya']],
    ['Work out the difference in fare', 'completed', 'high', ['Payments'], ['jonas']],
    ['Keep the ticket’s code on the phone', 'completed', 'high', ['Mobile'], ['tomas']],
    ['List the sailings that a ticket can be changed to', 'completed', 'medium', ['Feature'], ['jonas']],
    ['Say why a card was declined', 'completed', 'medium', ['Payments'], ['priya']],
    ['The map shows the old north pier', 'completed', 'low', ['Bug', 'Design'], ['maya']],
  ],
  requests: [
    [
      'wen',
      'Show which sailings take dogs',
      'The ticket office is asked this several times a day.',
    ],
    ['wen', 'The receipt has no VAT number', 'Two hauliers have sent theirs back this week.'],
    [
      'tomas',
      'Let a parent hold the whole family’s tickets',
      'At the gate each child needs a phone of their own.',
    ],
  ],
  pages: [
    {
      name: 'Spring release plan',
      html:
        '<p>The spring release lets passengers change a sailing by themselves, and opens tickets with no signal.</p>' +
        '<h2>Goals</h2><ul><li><p>Halve the calls about changed plans.</p></li><li><p>No passenger is held up at the gate by a ticket that will not load.</p></li></ul>' +
        '<h2>Before we ship</h2><ul data-type="taskList">' +
        '<li data-type="taskItem" data-checked="true"><p>Agree the fare rules with the ticket office</p></li>' +
        '<li data-type="taskItem" data-checked="false"><p>Try offline tickets on the north pier</p></li>' +
        '<li data-type="taskItem" data-checked="false"><p>Write the help page</p></li></ul>',
    },
    {
      name: 'How we triage bugs',
      html:
        '<p>New bugs are looked at every morning.</p><ol><li><p><strong>Urgent</strong> if someone loses money or cannot board.</p></li>' +
        '<li><p><strong>High</strong> if a booking cannot be finished.</p></li><li><p>All others wait for the weekly planning.</p></li></ol>',
    },
  ],
};

const PLATFORM: DemoProject = {
  name: 'Platform',
  identifier: 'PLAT',
  description: 'Servers, gates and the tools behind them.',
  isPrivate: true,
  look: {
    logo_props: { in_use: 'icon', icon: { name: 'server', color: '#8b5cf6' } },
    cover_image: 'dusk',
    priority: 'medium',
  },
  lead: 'jonas',
  days: [-20, 90],
  members: ['jonas', 'priya'],
  // prettier-ignore
  issues: [
    ['Rehearse a restore from last night’s backup', 'completed', 'high', ['Reliability'], ['jonas']],
    ['Renew the gate scanners’ certificates', 'started', 'urgent', ['Security'], ['priya'], 3],
    ['Alert when the timetable feed is older than five minutes', 'review', 'high', ['Reliability'], ['jonas']],
    ['Rotate the payment provider’s keys', 'unstarted', 'high', ['Security'], ['maya'], 10],
    ['Load-test the first hour of summer sales', 'unstarted', 'medium', ['Reliability'], ['priya'], 30],
    ['Retire the old reporting database', 'backlog', 'low', [], []],
  ],
  pages: [],
  requests: [],
};

export const PROJECTS = [BOOKING, PLATFORM];
