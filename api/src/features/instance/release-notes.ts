import type { ReleaseNote } from '@slipway/shared-types';

/** Newest first. */
export const RELEASE_NOTES: ReleaseNote[] = [
  {
    version: '0.1.0',
    notes: [
      'Issues in five layouts, with saved views, search and full use by keyboard, live and offline.',
      'Cycles, modules, estimates, dependencies and a project portfolio.',
      'Pages and a wiki that people write together, with comments and history.',
      'An inbox with mail, intake with a public form, and published boards and pages.',
      'Sign-in by password, mailed code, Google, GitHub, GitLab or OpenID Connect, with an optional second step.',
      'Administration of the instance, and an audit log.',
      'Issue types, custom properties, time tracking, workflows, rules, templates and recurring issues.',
      'Import from Jira, Linear, Asana, Trello, GitHub and any table, and export.',
      'A warning of likely duplicates while an issue is written.',
      'An AI assistant, on any OpenAI-compatible endpoint.',
      'A REST API with tokens, Plane’s public API, webhooks and an MCP server.',
      'Slack, GitHub and GitLab.',
      'Plans, seats and licences, for those who host for others.',
      'Several servers with Redis and S3, and metrics for Prometheus.',
    ],
  },
];
