import { setTimeout as pause } from 'node:timers/promises';
import { HocuspocusClient } from '../sync/document-clients';

/** Scripts that create issues without a pause, and note which of them were acknowledged. */
export function keepWriting(person, P) {
  const writing = { acknowledged: [], isOn: true };
  async function write(writer) {
    for (let count = 0; writing.isOn; count += 1) {
      const name = `Writer ${writer}, issue ${count}`;
      const answer = await person.call('POST', `${P}/issues/`, { name }).catch(() => undefined);
      if (answer?.status === 201) writing.acknowledged.push(name);
      else await pause(50);
    }
  }
  const writers = [1, 2, 3, 4].map(write);
  return Object.assign(writing, { stop: () => ((writing.isOn = false), Promise.all(writers)) });
}

/** Types a line whenever the last is acknowledged. */
export async function keepTyping(person, name, options) {
  const client = await new HocuspocusClient(person, name, options).synced();
  const acknowledged = [];
  const line = () => `Line ${acknowledged.length}.`;
  client.provider.on('unsyncedChanges', ({ number }) => {
    if (number > 0) return;
    acknowledged.push(line());
    client.addParagraph(line());
  });
  client.addParagraph(line());
  return { acknowledged, leave: () => client.leave() };
}
