import type { EventEmitter } from 'node:events';
import { jsonExcess } from '@slipway/shared-types';

/** The event that stands in for a message that is past a limit. It carries the sentence. */
export const EXCESS = 'excess';

/** The start of a Socket.IO event, with the number under which it is to be answered. */
const EVENT = /^2\d*(?=\[)/;

/** Measures a connection's messages before Socket.IO parses them. */
export function boundMessages(connection: EventEmitter): void {
  connection.on('packet', (packet: { data?: unknown }) => {
    if (typeof packet.data !== 'string') return;
    // What stands before the JSON is free text, in which a quote would mislead the measuring.
    const start = /^\d(\d+-)?(\/[^,]*,)?/.exec(packet.data)?.[0].length ?? 0;
    const excess = jsonExcess(packet.data.slice(start));
    if (!excess) return;
    const event = EVENT.exec(packet.data)?.[0];
    // Socket.IO ends a connection at a message that it cannot read.
    packet.data = event ? event + JSON.stringify([EXCESS, excess]) : 'unreadable';
  });
}
