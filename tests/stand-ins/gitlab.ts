import { createHmac, randomUUID } from 'node:crypto';

// The events have the fields that GitLab documents for its webhooks.

const project = {
  id: 15,
  path_with_namespace: 'acme/engine',
  web_url: 'https://git.example.com/acme/engine',
};

export function gitLabPush(branch, messages, after = 'da1560886d4f094c3e6c9ef40349f7d38b5d27d7') {
  const commits = messages.map((message, index) => {
    const id = String(index + 1).repeat(40);
    const author = { name: 'Kim Lee', email: 'kim@example.com' };
    return { id, message, author, url: `${project.web_url}/-/commit/${id}` };
  });
  const ref = `refs/heads/${branch}`;
  return {
    object_kind: 'push',
    event_name: 'push',
    ref,
    after,
    user_username: 'kim',
    project,
    commits,
  };
}

export function mergeRequestEvent(fields) {
  const request = {
    id: 99,
    iid: 7,
    title: 'Tune it',
    description: null,
    state: 'opened',
    draft: false,
    source_branch: 'tuning',
    target_branch: 'main',
    updated_at: '2026-01-02 03:04:05 UTC',
    url: `${project.web_url}/-/merge_requests/7`,
  };
  const user = { id: 1, name: 'Kim Lee', username: 'kim' };
  return {
    object_kind: 'merge_request',
    user,
    project,
    object_attributes: { ...request, ...fields },
  };
}

/** With the secret as GitLab's secret token, or as its signing token. Gives the answer's status. */
export async function sendGitLabEvent({ webhook_url, secret }, payload, isSigned = false) {
  const body = JSON.stringify(payload);
  const [id, time] = [randomUUID(), String(Math.floor(Date.now() / 1000))];
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`${id}.${time}.${body}`)
    .digest('base64');
  const headers = {
    'Content-Type': 'application/json',
    'Idempotency-Key': id,
    'webhook-id': id,
    'webhook-timestamp': time,
    ...(isSigned ? { 'webhook-signature': `v1,${signature}` } : { 'X-Gitlab-Token': secret }),
  };
  return (await fetch(webhook_url, { method: 'POST', body, headers })).status;
}
