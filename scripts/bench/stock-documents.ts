// Hocuspocus as it comes, storing nothing.
import { Server } from '@hocuspocus/server';

const server = new Server({ address: '127.0.0.1', port: 0, quiet: true });
await server.listen();
process.send?.(`ws://127.0.0.1:${server.address.port}`);
process.on('disconnect', () => process.exit());
