// npm run bench -- scale [--only stored|churn] [--games 10000,100000] [--rooms 12000]
import { parseArgs } from 'node:util';
import { churn } from './churn.ts';
import { stored } from './stored.ts';

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string', default: '10000,100000' },
    // An hour of 2,000 rooms, with games of ten minutes.
    rooms: { type: 'string', default: '12000' },
  },
});

if (values.only !== 'churn') await stored(values.games.split(',').map(Number));
if (values.only !== 'stored') await churn(Number(values.rooms));
