import { arena } from '../games/arena/server/module.ts';
import { inventory } from '../games/inventory/server/module.ts';
import { rosco } from '../games/rosco/server/module.ts';
import type { GameModule } from '../kernel/module.ts';

/** Every game that the server offers. */
export const games: readonly GameModule[] = [rosco, arena, inventory];
