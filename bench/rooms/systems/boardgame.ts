import { type Message, ROLES } from '../script.ts';
import type { Seat, System } from '../system.ts';
import { post, startPeer } from './process.ts';
import { argumentsOf, connectSocketIo, eventsOn } from './socket-io.ts';

const event = (...words: unknown[]): string => `42/rosco,${JSON.stringify(words)}`;

export async function startBoardgame(): Promise<System> {
  const { port, pids, stop } = await startPeer('boardgame');
  async function openRoom() {
    const { matchID } = await post<{ matchID: string }>(port, '/games/rosco/create', { numPlayers: ROLES.length });
    const seats: Seat[] = [];
    const keys: string[] = [];
    for (const [index, playerName] of ROLES.entries()) {
      const playerID = String(index);
      const path = `/games/rosco/${matchID}/join`;
      const { playerCredentials } = await post<{ playerCredentials: string }>(port, path, { playerID, playerName });
      const wire = await connectSocketIo(port, '/rosco,');
      wire.send(event('sync', matchID, playerID, playerCredentials, ROLES.length));
      await wire.next();
      keys.push(playerCredentials);
      seats.push({ wire, isView: eventsOn(wire, '42/rosco,["update"'), decode: (frame) => argumentsOf(frame)[2].G });
      // Everyone hears of the newcomer.
      for (const seat of seats) while (!(await seat.wire.next()).includes('"matchData"')) seat.wire.send('3');
    }
    function send(message: Message, stateID: number): void {
      const payload = { type: 'command', args: [message], playerID: '0', credentials: keys[0] };
      seats[0]?.wire.send(event('update', { type: 'MAKE_MOVE', payload }, stateID, matchID, '0'));
    }
    return { seats, send };
  }
  return { pids, stop, openRoom };
}
