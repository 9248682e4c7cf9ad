// Small exports in the shapes of other programs.
const oldItem = (type: string, name: string, data: object) => ({ _id: name.replace(/\W/g, ''), type, name, data });
const item = (type: string, name: string, system: object, effects: object[] = []) => ({
  _id: name.replace(/\W/g, ''),
  type,
  name,
  system: { quantity: 1, ...system },
  effects,
});
const pounds = (value: number) => ({ weight: { value, units: 'lb' } });
const strengthAtLeast = (value: string) => ({ changes: [{ key: 'system.abilities.str.value', mode: 4, value }] });

export const foundry1 = {
  name: 'Lía',
  data: { abilities: { str: { value: 12 }, dex: { value: 14 } }, currency: { gp: 7.5, pp: 1 } },
  effects: [{ origin: 'Actor.a.Item.Belt', changes: [{ key: 'data.abilities.str.value', mode: 5, value: '21' }] }],
  items: [
    oldItem('class', 'Fighter', { levels: 5 }),
    oldItem('spell', 'Shield', {}),
    oldItem('weapon', 'Frost', {
      quantity: 1,
      weight: 3,
      baseItem: 'longsword',
      equipped: true,
      attunement: 2,
      attackBonus: '1',
      damage: { parts: [['1d8 + @mod + 1', 'slashing']] },
      properties: { ver: true, two: false },
    }),
    oldItem('equipment', 'Plate Armor +1', {
      quantity: 1,
      weight: '65',
      equipped: true,
      armor: { type: 'heavy', value: 19 },
    }),
    oldItem('equipment', 'Belt', { quantity: 1, weight: null, equipped: true, attunement: 1 }),
    oldItem('consumable', 'Arrows', { quantity: 19, weight: 0.05, consumableType: 'ammo', price: 0.05 }),
    oldItem('backpack', 'Deep bag', {
      quantity: 1,
      weight: 15,
      capacity: { type: 'weight', value: 500, weightless: true },
      currency: { gp: 3 },
    }),
  ],
};

export const foundry5 = {
  name: 'Nuño',
  _stats: { systemId: 'dnd5e' },
  system: { abilities: { str: { value: 8 }, dex: { value: 17 } }, currency: { sp: 4 } },
  items: [
    item('feat', 'Alert', {}),
    item('container', 'Backpack', { weight: { value: 5, units: 'lb' } }),
    item('container', 'Deep bag', { ...pounds(5), container: 'Backpack', properties: ['weightlessContents'] }),
    item('loot', 'Anvil', { ...pounds(90), container: 'Deepbag' }),
    item('loot', 'Flour', {
      weight: { value: 0.907184, units: 'kg' },
      description: { value: '<p>Tom&aacute;s &amp; @UUID[x]{co}</p>' },
    }),
    item('consumable', 'Rope', { ...pounds(5), type: { value: 'trinket' } }),
    item('consumable', 'Wand of sparks', { ...pounds(0), type: { value: 'wand' }, uses: { max: '7', spent: 2 } }),
    item('equipment', 'Gauntlets', { ...pounds(0), equipped: true, attunement: 'required', attuned: true }, [
      strengthAtLeast('19'),
    ]),
    item('equipment', 'Spare belt', { ...pounds(0), equipped: false }, [strengthAtLeast('25')]),
    item(
      'weapon',
      'Shortbow',
      {
        ...pounds(2),
        equipped: true,
        properties: ['amm', 'two'],
        damage: { base: { number: 1, denomination: 6, types: ['piercing'] } },
      },
      [
        {
          type: 'enchantment',
          origin: 'Compendium.x.Item.y',
          changes: [
            { key: 'name', mode: 5, value: '{} of dawn' },
            { key: 'system.magicalBonus', mode: 4, value: '2' },
          ],
        },
      ],
    ),
    item('weapon', 'Dagger', { ...pounds(1), equipped: true }),
  ],
};

const owned = (id: number, definition: object, fields: object = {}) => ({
  id,
  entityTypeId: 9,
  quantity: 1,
  containerEntityId: 500,
  definition: { id: id + 100, bundleSize: 1, ...definition },
  ...fields,
});
const raises = (subType: string, value: number, type = 'bonus') => ({ type, subType, value });
const belt = { name: 'Belt', weight: 0, canAttune: true, grantedModifiers: [raises('strength-score', 21, 'set')] };

export const beyond = {
  id: 500,
  name: 'Orla',
  stats: [
    { id: 1, value: 15 },
    { id: 2, value: 10 },
  ],
  bonusStats: [{ id: 1, value: 1 }],
  overrideStats: [{ id: 2, value: 14 }],
  modifiers: {
    race: [raises('strength-score', 2)],
    item: [{ ...raises('strength-score', 21, 'set'), componentId: 107 }],
  },
  classes: [{ level: 9 }],
  currencies: { cp: 1, gp: 20 },
  characterValues: [
    { typeId: 8, valueId: '1', valueTypeId: '9', value: 'Biter' },
    { typeId: 22, valueId: '1', valueTypeId: '9', value: 2.5 },
    { typeId: 8, valueId: '2', valueTypeId: '77', value: 'A spell with the same id' },
  ],
  inventory: [
    owned(
      1,
      { name: 'Longsword, +1', filterType: 'Weapon', weight: 3, grantedModifiers: [raises('magic', 1)] },
      { equipped: true },
    ),
    owned(2, { name: 'Shield', filterType: 'Armor', armorTypeId: 4, armorClass: 2, weight: 6 }, { equipped: true }),
    owned(3, { name: 'Crossbow Bolts', subType: 'Ammunition', weight: 1.5, cost: 1, bundleSize: 20 }, { quantity: 30 }),
    owned(4, { name: 'Drum', weight: 3, bundleSize: 0 }),
    owned(5, { name: 'Haversack', weight: 5, isContainer: true, weightMultiplier: 0 }),
    owned(6, { name: 'Bedroll', weight: 7 }, { containerEntityId: 5 }),
    owned(7, belt, { equipped: true, isAttuned: false }),
    owned(8, { name: 'Idol', weight: 4, isCustomItem: true }),
  ],
  customItems: [
    { id: 108, name: 'Idol', weight: 4, quantity: 1 },
    { id: 300, name: 'Shell', weight: 0.5, quantity: 2 },
  ],
};

const rows = {
  '-a_1': { itemname: 'Chain Mail', itemweight: '55', itemmodifiers: 'Item Type: Heavy Armor, AC: 16, AC +1' },
  '-b': { itemname: 'Mace', itemweight: '4 lb', equipped: '0' },
  '-c': { itemname: 'Crossbow bolt', itemcount: '20' },
  '-d': { itemname: 'Chalk', itemcount: '', itemweight: 'light' },
  '-e': { inventorysubflag: '0' },
  '-f': {
    itemname: 'Thorn',
    itemcount: 2,
    itemweight: '.5',
    itemproperties: 'Finesse, Light',
    itemmodifiers: 'Item Type: Melee Weapon, Damage: 1d4, Damage Type: Piercing, Melee Attacks +1',
  },
};

export const roll20 = {
  name: 'Sol',
  attribs: [
    ...Object.entries({
      strength: 13,
      dexterity_base: '14',
      pb: '2',
      gp: '1,200',
      ep: '',
      _reporder_repeating_inventory: '-F',
    }),
    ...Object.entries(rows).flatMap(([id, row]) =>
      Object.entries(row).map(([field, value]) => [`repeating_inventory_${id}_${field}`, value]),
    ),
  ].map(([name, current]) => ({ name, current })),
};
