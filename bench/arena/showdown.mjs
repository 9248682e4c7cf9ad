// The baseline: Pokémon Showdown's simulator on the battle most like ours, three against three with all six in play.
import { Battle } from '@pkmn/sim';

const SPECIES = ['Venusaur', 'Charizard', 'Blastoise', 'Raichu'];
const ATTACKS = ['Razor Leaf', 'Flamethrower', 'Water Pulse', 'Thunderbolt'];
const WARM_UP_BATTLES = 100;

function teamOf(number) {
  return [0, 1, 2].map((member) => {
    const kind = (number >> (2 * member)) % SPECIES.length;
    return {
      species: SPECIES[kind],
      level: 50,
      ability: 'Pressure',
      moves: [ATTACKS[kind], 'Recover', 'Growl', 'Swift'],
    };
  });
}

/** Each side takes the simulator's default choice, its first attack. Returns the moves made. */
function play(number) {
  const battle = new Battle({
    formatid: 'gen6triplescustomgame',
    seed: `1,2,3,${number % 65536}`,
    p1: { name: 'attacker', team: teamOf(number) },
    p2: { name: 'defender', team: teamOf(number * 7 + 3) },
  });
  while (!battle.ended) battle.makeChoices();
  return battle.log.filter((line) => line.startsWith('|move|')).length;
}

export function timeShowdown(battles) {
  for (let number = 0; number < WARM_UP_BATTLES; number++) play(number);
  const startedAt = performance.now();
  let turns = 0;
  for (let number = 0; number < battles; number++) turns += play(number);
  return { battles, turns, seconds: (performance.now() - startedAt) / 1000 };
}
