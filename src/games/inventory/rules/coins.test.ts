import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addCoins, coinsValuePc, pay, splitCoins, takeCoins } from './coins.ts';
import { carrying, refusalCode } from './inventory.testing.ts';
import type { Coins } from './types.ts';

const holding = (monedas: Coins) => ({ ...carrying(), monedas });

test('paying makes change', () => {
  const inventory = holding({ oro: 2 });

  expect(pay(inventory, 37)).toEqual({ paid: { oro: 1 }, change: { plata: 6, cobre: 3 } });
  expect(inventory.monedas).toEqual({ cobre: 3, plata: 6, electro: 0, oro: 1, platino: 0 });
});

test('paying takes exactly the price, or nothing from a purse that falls short', () => {
  const count = fc.nat(12);
  const purses = fc.record({ cobre: count, plata: count, electro: count, oro: count, platino: fc.nat(2) });
  const property = fc.property(purses, fc.nat(3000), (purse, pricePc) => {
    const before = purse.cobre + 10 * purse.plata + 50 * purse.electro + 100 * purse.oro + 1000 * purse.platino;
    const inventory = holding(purse);

    expect(refusalCode(pay(inventory, pricePc))).toBe(pricePc > before ? 'NOT_ENOUGH_COINS' : null);
    expect(coinsValuePc(inventory.monedas)).toBe(pricePc > before ? before : before - pricePc);
    expect(Math.min(...Object.values(inventory.monedas))).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
});

test('splitting keeps the remainder', () => {
  expect(splitCoins({ oro: 10, plata: 2 }, 3)).toMatchObject({
    share: { oro: 3, plata: 0 },
    remainder: { oro: 1, plata: 2 },
  });
  expect(splitCoins({ oro: 10 }, 0).remainder.oro).toBe(10);
});

test('coins are whole, and a purse never goes negative', () => {
  const inventory = holding({ oro: 1 });

  expect(refusalCode(takeCoins(inventory, { oro: 1, plata: 1 }))).toBe('NOT_ENOUGH_COINS');
  expect(refusalCode(addCoins(inventory, { oro: -1 }))).toBe('BAD_COINS');
  expect(refusalCode(addCoins(inventory, { oro: 0.5 }))).toBe('BAD_COINS');
  expect(inventory.monedas).toEqual({ oro: 1 });
});
