/** A process that is the relay or, given no path to it, a bare broadcast. It tells its memory when asked. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const [parts] = process.argv.slice(2);
const server = createServer();
if (parts) (await import(parts)).attachRelay(server, {});
else {
  const io = new Server(server).on('connection', (socket) => {
    const { room } = socket.handshake.auth;
    socket.join(room);
    socket.on('press', (state) => io.to(room).emit('state', state));
  });
}
await once(server.listen(0, '127.0.0.1'), 'listening');
process.on('disconnect', () => process.exit());
process.on('message', () => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  process.send(heapUsed + external);
});
process.send(server.address().port);
