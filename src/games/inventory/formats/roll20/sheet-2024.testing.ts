// A small export in the shape of the 2024 sheet.
const EQUIPPED = { equipData: { equippable: true, equipped: true } };

export const item = (name: string, weight: unknown, fields = {}) => ({
  type: 'Item',
  name,
  weight,
  quantity: 1,
  ...fields,
});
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

export const RECORDS = {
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

export function exported(changes: object = {}, write: (store: object) => unknown = (store) => store): object {
  const current = write({ integrants: { integrants: { ...RECORDS, ...changes } } });
  return { schema_version: 3, character: { name: 'Lorna', attribs: [{ name: 'store', current }] } };
}
