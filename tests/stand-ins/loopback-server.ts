import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves `handle` on a free port of loopback. */
export async function listenOnLoopback(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
