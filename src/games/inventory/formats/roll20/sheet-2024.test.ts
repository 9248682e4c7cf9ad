import { expect, test } from 'vitest';
import { armourClass } from '../../rules/combat.ts';
import { importing, named, refusalOf, worn } from '../files.testing.ts';

const EQUIPPED = { equipData: { equippable: true, equipped: true } };

const item = (name: string, weight: unknown, fields = {}) => ({ type: 'Item', name, weight, quantity: 1, ...fields });
const figure = (type: string, parentID: string, calculation: string, flatValue: number) => ({
  type,
  parentID,
  calculation,
  valueFormula: { flatValue },
});
const strength = (parentID: string, calculation: string, value: number) => ({
  ...figure('Ability Score', parentID, calculation, value),
  ability: 'Strength',
});

const RECORDS = {
  fighter3: { type: 'Class Level', classID: 'fighter', level: 3 },
  fighter4: { type: 'Class Level', classID: 'fighter', level: 4 },
  rogue1: { type: 'Class Level', classID: 'rogue', level: 1 },
  rolled: strength('fighter3', 'Set Base', 13),
  raised: strength('', 'Modify', 2),
  gold: { type: 'Currency', name: 'Gold', value: 160 },
  pack: item("Priest's Pack", 0),
  rations: item('Rations', 2, { parentID: 'pack', quantity: 7, cost: '5 SP' }),
  mail: item('Elven mail', 55, {
    ...EQUIPPED,
    armorData: { category: 'Heavy', strengthMinimum: 13, type: 'Chainmail' },
    properties: '["Stealth Disadvantage","Strength Requirement"]',
    cost: '1,575 GP',
  }),
  mailBase: figure('Armor Class', 'mail', 'Set Base', 16),
  mailMagic: figure('Armor Class', 'mail', 'Modify', 1),
  shield: item('Aegis', 6, { ...EQUIPPED, shieldData: { category: 'Shield' } }),
  shieldBase: figure('Armor Class', 'shield', 'Modify', 2),
  shieldMagic: figure('Armor Class', 'shield', 'Modify', 2),
  sword: item('Dawn', 3, { ...EQUIPPED, weaponData: { type: 'Longsword' }, properties: '["Versatile (1d10)"]' }),
  swing: { type: 'Attack', parentID: 'sword', name: 'Dawn (Two-Handed)', attack: { bonus: 1 } },
  swingDamage: { type: 'Damage', parentID: 'swing', _diceCount: 1, diceSize: 'd10' },
  cut: { type: 'Attack', parentID: 'sword', name: 'Dawn (One-Handed)', attack: { bonus: 1 } },
  cutDamage: { type: 'Damage', parentID: 'cut', _diceCount: 1, diceSize: 'd8', damageType: 'Radiant' },
  belt: item('Belt', 0.125, EQUIPPED),
  bond: { type: 'Attunement', parentID: 'belt', _attuned: false },
  might: strength('bond', 'Minimum', 21),
  charges: { type: 'Resource', parentID: 'bond', value: 5, maxValueFormula: { flatValue: 7 } },
  potion: item('Potion of Giant Strength', 0.5, EQUIPPED),
  draught: { type: 'Effect', parentID: 'potion', _active: false },
  surge: strength('draught', 'Minimum', 29),
};

function exported(changes: object = {}, write: (store: object) => unknown = (store) => store): object {
  const current = write({ integrants: { integrants: { ...RECORDS, ...changes } } });
  return { schema_version: 3, character: { name: 'Lorna', attribs: [{ name: 'store', current }] } };
}

test.each([
  ['an object', exported()],
  ['text', exported({}, JSON.stringify)],
])('a store that is %s gives items, packs, bonuses, coins and scores', async (_kind, file) => {
  const { format, inventory, character, warnings } = await importing(file);

  // Rations 14, mail 55, shield 6, sword 3, belt 0.125 and potion 0.5.
  expect([format, inventory.objetos.length, inventory.capacidad_carga.peso_actual_lb]).toEqual(['roll20', 7, 78.625]);
  expect(character).toEqual({ name: 'Lorna', strength: 15, dexterity: null, proficiencyBonus: 3 });
  expect([inventory.monedas?.oro, warnings]).toEqual([160, []]);
  expect(worn(inventory)).toEqual(['Elven mail', 'Aegis', 'Dawn', undefined]);
  expect(armourClass(inventory, { dexterity: 18 })).toMatchObject({ total: 21, magic: 3, stealthDisadvantage: true });
  expect(named(inventory, 'Elven mail')?.valor_pc).toBe(157_500);
  expect(named(inventory, 'Rations')).toMatchObject({
    contenedor_id: named(inventory, "Priest's Pack")?.instancia_id,
    valor_pc: 50,
  });
  expect(named(inventory, 'Dawn')).toMatchObject({
    compendio_ref: 'espada_larga',
    propiedades: { daño: '1d8', tipo_daño: 'radiante', propiedades_arma: ['versátil'], bonificador_magico: 1 },
  });
  expect(named(inventory, 'Belt')).toMatchObject({ is_magical: true, propiedades: { usos_restantes: 5 } });
});

test('a belt sets Fuerza only while it is attuned and worn', async () => {
  const bond = { ...RECORDS.bond, _attuned: true };
  const wearing = await importing(exported({ bond }));
  const carrying = await importing(exported({ bond, belt: item('Belt', 1) }));

  expect([wearing.character.strength, carrying.character.strength]).toEqual([21, 15]);
  expect(named(carrying.inventory, 'Belt')?.sintonizado).toBe(true);
});

test("a table's own currency is named in a warning", async () => {
  const { warnings } = await importing(exported({ shells: { type: 'Currency', name: 'Shells', value: 9 } }));

  expect(warnings.map(({ text }) => text.en)).toEqual([expect.stringContaining('“Shells” (9)')]);
});

test.each([
  [{ debt: item('Debt', -1) }, 'store.integrants.debt.weight'],
  [{ pack: item('Pack', 0, { parentID: 'rations' }) }, 'cycle'],
])('refusal %# names the cause', async (changes, cause) => {
  expect((await refusalOf(exported(changes))).text.en).toContain(cause);
});
