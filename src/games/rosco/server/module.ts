import type { GameModule } from '../../../kernel/module.ts';
import { registerThemes } from './themes/register.ts';

export const rosco: GameModule = { roomTypes: [], pages: [], register: registerThemes };
