// The second yardstick: the same relay on Node's socket.io, as it comes.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http);

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("move", (move) => io.to(room).emit("moved", move));
});

http.listen(Number(process.argv[2]), "127.0.0.1");
