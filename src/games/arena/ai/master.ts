import { copyBattle, rewind } from '../rules/copy.ts';
import type { Battle, Choice } from '../rules/model.ts';
import { legalChoices } from '../rules/moves.ts';
import { SeededStream } from '../rules/stream.ts';
import { actorOf } from '../rules/team.ts';
import { playTurn } from '../rules/turn.ts';
import { chooseClassic } from './classic.ts';
import { playOut } from './play-out.ts';
import { chooseTactical } from './tactical.ts';

const PLAYOUTS = 60;

export function chooseMaster(battle: Battle, choice: Choice, seed: number): void {
  const stream = new SeededStream();
  const copy = copyBattle(battle, stream);
  const { side } = actorOf(battle).team;
  let best = -1;
  for (const candidate of legalChoices(battle)) {
    let wins = 0;
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      stream.reseed(seed, playout);
      rewind(copy, battle);
      playTurn(copy, candidate);
      playOut(
        copy,
        side === 'attacker' ? chooseTactical : chooseClassic,
        side === 'attacker' ? chooseClassic : chooseTactical,
      );
      if (copy.winnerSide === side) wins++;
    }
    if (wins <= best) continue;
    best = wins;
    Object.assign(choice, candidate);
  }
}
