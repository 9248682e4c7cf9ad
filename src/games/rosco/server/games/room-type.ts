import type { RoomType } from '../../../../kernel/rooms/room-type.ts';
import { socketCommands } from '../../contract.ts';
import { roscoGame } from '../../rules/game.ts';
import type { RoscoShapes } from '../../rules/shapes.ts';
import { recordBest } from './bests.ts';
import { shareClues } from './share-clues.ts';
import { writeViews } from './write-views.ts';

export const gameRoomType: RoomType<RoscoShapes> = {
  game: roscoGame,
  commands: socketCommands,
  path: ({ code }) => `/juego/${code}/publico`,
  project: recordBest,
  writeViews,
  compactSetup: shareClues,
};
