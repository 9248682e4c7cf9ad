// node bench/arena/speed.mjs [BATTLES] [RUNS], after `npm run build` and `npm install` in bench/.
import { timeShowdown } from './showdown.mjs';
import { check, simulate } from './simulate.mjs';

const [battles = 1_000_000, runs = 3] = process.argv.slice(2).map(Number);
const SHOWDOWN_BATTLES = 300;

const perSecond = (count, { seconds }) => Math.round(count / seconds).toLocaleString('en');
const speedOf = (run) => `${perSecond(run.battles, run)} battles/s, ${perSecond(run.turns, run)} turns/s`;
const fastest = (results) => results.reduce((best, result) => (result.seconds < best.seconds ? result : best));

// In turns, so that a slow spell of the machine falls on both.
const pairs = Array.from({ length: runs }, () =>
  [1, 2].map((workers) => simulate('--battles', battles, '--workers', workers)),
);
const [alone, shared] = [0, 1].map((column) => fastest(pairs.map((pair) => pair[column])));
const short = simulate('--battles', Math.ceil(battles / 10), '--workers', 1);

console.log(`Best of ${runs} runs of ${battles} battles, Node ${process.version}`);
check('1 worker, at least 40,000 battles/s', speedOf(alone), battles / alone.seconds >= 40_000);
const gain = alone.seconds / shared.seconds;
check('2 workers, at least 1.7 times as fast', `${speedOf(shared)}, ${gain.toFixed(2)} times`, gain >= 1.7);
const [counts, sharedCounts] = [alone, shared].map(({ attackerWins, turns }) => `${attackerWins} wins, ${turns} turns`);
check('the same counts', `${counts} and ${sharedCounts}`, counts === sharedCounts);
check(
  'peak memory stays flat',
  `${short.peakMb} MB for a tenth, ${alone.peakMb} MB for all`,
  alone.peakMb < short.peakMb * 1.25,
);
console.log(`     @pkmn/sim on a 3v3, 1 core: ${speedOf(timeShowdown(SHOWDOWN_BATTLES))}`);
