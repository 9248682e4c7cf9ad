// node bench/arena/ai.mjs [MASTER_BATTLES_PER_SIDE], after `npm run build`.
import { createBattle } from '../../dist/lib/arena.js';
import { check, simulate } from './simulate.mjs';

const masterBattles = Number(process.argv[2] ?? 1000);
const TIMED_BATTLES = 10;

function checkWinRate(level, battles, goal) {
  const winsOfAttacker = (side, seed) =>
    simulate('--mirror', '--battles', battles, '--seed', seed, `--${side}-ai`, level).attackerWins;
  const rate = (winsOfAttacker('attacker', 11) + battles - winsOfAttacker('defender', 12)) / (2 * battles);
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / (2 * battles));
  const figure = `${(100 * rate).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of ${2 * battles} battles`;
  check(`${level} beats classic in at least ${100 * goal}%`, figure, rate >= goal);
}

/** Four active abilities each, which gives the search the most moves to weigh. */
function teamOf(side) {
  return ['forestal', 'volcanico', 'acuatico'].map((archetype) => ({
    therianId: `${side}-${archetype}`,
    archetype,
    vitality: 50,
    agility: 50,
    instinct: 50,
    charisma: 50,
    equippedAbilities: ['ele_rayo', 'acu_marea', 'for_enred', 'vol_erup'],
  }));
}

function checkThinkingTime() {
  const timesMs = [];
  for (let seed = 0; seed < TIMED_BATTLES; seed++) {
    const battle = createBattle({ attacker: teamOf('a'), defender: teamOf('d'), seed });
    while (battle.sideToMove() !== null) {
      const startedAt = performance.now();
      const move = battle.askAi('master', seed);
      timesMs.push(performance.now() - startedAt);
      battle.act(move);
    }
  }
  const sorted = timesMs.toSorted((one, other) => one - other);
  const [median, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)]);
  const figure = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, the process's first ${timesMs[0].toFixed(0)} ms`;
  check('master decides in at most 50 ms', figure, p99 <= 50);
}

checkThinkingTime();
checkWinRate('tactical', 50_000, 0.68);
checkWinRate('master', masterBattles, 0.85);
