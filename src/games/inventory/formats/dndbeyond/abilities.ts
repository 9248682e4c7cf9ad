// An export holds the scores as rolled. The sheet adds the rest each time that it is shown.
import { at, type Fields, listOf, textOf } from '../loose.ts';
import { parseNumber } from '../numbers.ts';

const STAT_IDS = { strength: 1, dexterity: 2 };
const USUAL_MAXIMUM = 20;

export function sumOfValues(modifiers: readonly Fields[]): number {
  return modifiers.reduce((sum, modifier) => sum + (parseNumber(modifier.value) ?? 0), 0);
}

/** Features of levels that the character has not reached may still list their modifiers. */
function classModifiers(character: Fields): Fields[] {
  const unreached = listOf(character.classes).flatMap((taken) =>
    listOf(taken.classFeatures)
      .filter(
        (feature) => (parseNumber(at(feature, 'definition.requiredLevel')) ?? 0) > (parseNumber(taken.level) ?? 0),
      )
      .map((feature) => at(feature, 'definition.id')),
  );
  const ids = new Set(unreached);
  return listOf(at(character, 'modifiers.class')).filter((modifier) => !ids.has(modifier.componentId));
}

/** `modifiers.item` also lists what lies unworn in the backpack. */
function itemModifiers(character: Fields): Fields[] {
  const working = listOf(character.inventory).filter(
    (item) => item.equipped && (item.isAttuned || !at(item, 'definition.canAttune')),
  );
  const ids = new Set(working.map((item) => at(item, 'definition.id')));
  const granted = working.flatMap((item) => listOf(at(item, 'definition.grantedModifiers')));
  if (granted.length > 0) return granted;
  return listOf(at(character, 'modifiers.item')).filter((modifier) => ids.has(modifier.componentId));
}

function activeModifiers(character: Fields): Fields[] {
  // Under the 2024 rules the background raises scores, and an older race's increases lapse.
  const backgroundRaises = listOf(at(character, 'background.definition.grantedFeats')).some((feat) =>
    textOf(feat.name).includes('Ability Score'),
  );
  const groups = backgroundRaises ? ['background', 'feat'] : ['race', 'background', 'feat'];
  const personal = groups.flatMap((group) => listOf(at(character, `modifiers.${group}`)));
  return [...personal, ...classModifiers(character), ...itemModifiers(character)];
}

/** Such as "+4 to score maximum" or "Your maximum is now 24". */
function maximumIn(modifier: Fields): number {
  const restriction = textOf(modifier.restriction);
  const figure = /maximum/i.test(restriction) ? Number(/\d+/.exec(restriction)?.[0] ?? 0) : 0;
  return figure > USUAL_MAXIMUM ? figure : USUAL_MAXIMUM + figure;
}

export function abilityScore(character: Fields, ability: keyof typeof STAT_IDS): number | undefined {
  const id = STAT_IDS[ability];
  const stat = (list: string) =>
    parseNumber(listOf(character[list]).find((entry) => parseNumber(entry.id) === id)?.value);
  const [override, base] = [stat('overrideStats'), stat('stats')];
  if (override || base === undefined) return override;

  const modifiers = activeModifiers(character);
  const ofType = (type: string) =>
    modifiers.filter((modifier) => modifier.type === type && modifier.subType === `${ability}-score`);
  const raised = modifiers.filter(
    (modifier) => modifier.subType === 'ability-score-maximum' && parseNumber(modifier.statId) === id,
  );
  const maximum = ofType('bonus').reduce(
    (most, modifier) => Math.max(most, maximumIn(modifier)),
    USUAL_MAXIMUM + sumOfValues(raised),
  );
  const own = Math.min(base + sumOfValues(ofType('bonus')), Math.max(maximum, base)) + (stat('bonusStats') ?? 0);
  return ofType('set').reduce((most, modifier) => Math.max(most, parseNumber(modifier.value) ?? 0), own);
}
