import { SILO } from '../import-services/silo-route';

export const SLACK_PATH = `${SILO}/slack`;
export const CALLBACK_PATH = `${SLACK_PATH}/auth/callback`;
export const CREATE_ISSUE = 'create_issue';

export const BOT_SCOPES = [
  'channels:read',
  'chat:write',
  'chat:write.public',
  'commands',
  'groups:read',
  'links:read',
  'links:write',
];

/** Slack asks for one at least. It is granted only to learn who the user is. */
export const USER_SCOPES = ['users:read'];

/** `urlOf` gives the whole address of one of this server's paths. */
export function manifestOf(urlOf: (path: string) => string): object {
  return {
    display_information: {
      name: 'Slipway',
      description: 'Create issues, follow projects and get your notifications.',
      background_color: '#0f766e',
    },
    features: {
      bot_user: { display_name: 'Slipway', always_online: true },
      app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: true },
      slash_commands: [
        {
          command: '/slipway',
          url: urlOf(`${SLACK_PATH}/commands`),
          description: 'Create or look up an issue',
          usage_hint: '[title] or [ENG: title] or [ENG-12]',
          should_escape: false,
        },
      ],
      shortcuts: [
        {
          name: 'Create an issue',
          type: 'message',
          callback_id: CREATE_ISSUE,
          description: 'Turn this message into a Slipway issue',
        },
      ],
      unfurl_domains: [new URL(urlOf('/')).hostname],
    },
    oauth_config: {
      redirect_urls: [urlOf(CALLBACK_PATH)],
      scopes: { bot: BOT_SCOPES, user: USER_SCOPES },
    },
    settings: {
      event_subscriptions: {
        request_url: urlOf(`${SLACK_PATH}/events`),
        bot_events: ['app_uninstalled', 'link_shared', 'tokens_revoked'],
      },
      interactivity: { is_enabled: true, request_url: urlOf(`${SLACK_PATH}/interactions`) },
      org_deploy_enabled: false,
      socket_mode_enabled: false,
      token_rotation_enabled: false,
    },
  };
}
