import type { RoomType } from '../../../../kernel/rooms/room-type.ts';
import { socketCommands } from '../../contract.ts';
import { roscoGame } from '../../rules/game.ts';
import type { RoscoShapes } from '../../rules/shapes.ts';
import { recordBest } from './bests.ts';

export const gameRoomType: RoomType<RoscoShapes> = {
  game: roscoGame,
  commands: socketCommands,
  path: ({ code }) => `/juego/${code}/publico`,
  project: recordBest,
};
