import type { GameModule } from '../../../kernel/module.ts';
import { commandRoutes } from './games/command-routes.ts';
import { gameRoutes } from './games/game-routes.ts';
import { practiceRoutes } from './games/practice-routes.ts';
import { gameRoomType } from './games/room-type.ts';
import { registerThemes } from './themes/register.ts';

export const rosco: GameModule = {
  roomTypes: [gameRoomType],
  pages: ['/juego/:code/jugador1', '/juego/:code/jugador2', '/juego/:code/publico', '/practica'],
  async register(api, services) {
    await registerThemes(api, services);
    gameRoutes(api, services);
    commandRoutes(api, services);
    practiceRoutes(api, services);
  },
};
