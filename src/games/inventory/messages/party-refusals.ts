import { defineMessages, localise } from '../../../core/messages.ts';
import { defineRefusals, Refusal } from '../../../core/refusal.ts';

export const refuseParty = defineRefusals(
  defineMessages({
    es: {
      NOT_A_MEMBER: 'Únete primero al grupo.',
      MASTER_ONLY: 'Eso solo puede hacerlo el máster.',
      NOT_YOUR_CHARACTER: (name: string) => `Las cosas de ${name} solo las cambian su jugador y el máster.`,
      NOT_YOUR_LINE: 'Ese cambio solo pueden deshacerlo quien lo hizo y el máster.',
      SOLO_SHEET: 'Esta es la ficha de un solo personaje, no un grupo.',
      HOLDER_NOT_FOUND: 'Ese personaje no está en este grupo.',
      MEMBER_NOT_FOUND: 'Esa persona no está en este grupo.',
      LINE_NOT_FOUND: 'El registro no tiene esa línea.',
      SHEET_NOT_FOUND: 'No tienes ningún personaje sin grupo con ese código.',
      ALREADY_TAKEN: (by: string, item: string) => `${by} llegó antes: «${item}» ya no está en el alijo.`,
      ALREADY_UNDONE: 'Ese cambio ya se deshizo.',
      CONTENTS_UNDECIDED: (name: string, count: number) =>
        `«${name}» tiene cosas dentro (${count}). Di si se quedan (contents: "keep") o se van con él ("discard").`,
      CHARACTERS_ONLY: 'Eso solo vale para un personaje.',
      SAME_HOLDER: 'Ya está ahí: elige otro destino.',
      NO_COINS: 'Indica al menos una moneda.',
      NO_LOOT: 'No hay botín oculto que revelar.',
      TOO_FEW_TO_SPLIT: (people: number) => `No alcanza para repartir entre ${people}: no tocaría ni una moneda.`,
      MASTER_STAYS: 'Para salir del grupo, el máster tiene que ceder antes su puesto.',
      MEMBER_HAS_CHARACTER: (member: string, character: string) =>
        `${member} todavía juega con ${character}. Retira antes al personaje o pásaselo a otra persona.`,
      SHEET_CHANGED: 'La ficha cambió mientras la traías. Prueba otra vez.',
      TOO_MANY_ITEMS: (limit: number) => `En un grupo o una ficha caben ${limit} objetos distintos como mucho.`,
      TOO_MANY_MEMBERS: (limit: number) => `En un grupo caben ${limit} personas como mucho.`,
      TOO_MANY_CHARACTERS: (limit: number) => `En un grupo caben ${limit} personajes como mucho.`,
      PARTY_TOO_LARGE: (limitMb: number) => `Un grupo o una ficha pueden ocupar ${limitMb} MB como mucho.`,
    },
    en: {
      NOT_A_MEMBER: 'Join the party first.',
      MASTER_ONLY: 'Only the game master can do that.',
      NOT_YOUR_CHARACTER: (name) => `Only ${name}'s player and the game master can change their things.`,
      NOT_YOUR_LINE: 'Only whoever made that change and the game master can undo it.',
      SOLO_SHEET: "This is one character's sheet, not a party.",
      HOLDER_NOT_FOUND: 'That character is not in this party.',
      MEMBER_NOT_FOUND: 'That person is not in this party.',
      LINE_NOT_FOUND: 'The ledger has no such line.',
      SHEET_NOT_FOUND: 'You have no character outside a party with that code.',
      ALREADY_TAKEN: (by, item) => `${by} got there first: “${item}” is no longer in the stash.`,
      ALREADY_UNDONE: 'That change has already been undone.',
      CONTENTS_UNDECIDED: (name, count) =>
        `“${name}” has things inside (${count}). Say whether they stay (contents: "keep") or go with it ("discard").`,
      CHARACTERS_ONLY: 'That is only for a character.',
      SAME_HOLDER: 'It is already there: choose another place.',
      NO_COINS: 'Name at least one coin.',
      NO_LOOT: 'There is no hidden loot to reveal.',
      TOO_FEW_TO_SPLIT: (people) => `That is too little to split among ${people}: nobody would get a coin.`,
      MASTER_STAYS: 'To leave the party, the game master must hand over first.',
      MEMBER_HAS_CHARACTER: (member, character) =>
        `${member} still plays ${character}. Retire the character first, or hand it to someone else.`,
      SHEET_CHANGED: 'The sheet changed while you were bringing it. Try again.',
      TOO_MANY_ITEMS: (limit) => `A party or a sheet holds at most ${limit} different items.`,
      TOO_MANY_MEMBERS: (limit) => `A party has room for ${limit} people.`,
      TOO_MANY_CHARACTERS: (limit) => `A party has room for ${limit} characters.`,
      PARTY_TOO_LARGE: (limitMb) => `A party or a sheet may take up at most ${limitMb} MB.`,
    },
  }),
  {
    NOT_A_MEMBER: 403,
    MASTER_ONLY: 403,
    NOT_YOUR_CHARACTER: 403,
    NOT_YOUR_LINE: 403,
    SOLO_SHEET: 403,
    HOLDER_NOT_FOUND: 404,
    MEMBER_NOT_FOUND: 404,
    LINE_NOT_FOUND: 404,
    SHEET_NOT_FOUND: 404,
    ALREADY_TAKEN: 409,
    ALREADY_UNDONE: 409,
    CONTENTS_UNDECIDED: 409,
    CHARACTERS_ONLY: 409,
    SAME_HOLDER: 400,
    NO_COINS: 400,
    NO_LOOT: 409,
    TOO_FEW_TO_SPLIT: 409,
    MASTER_STAYS: 409,
    MEMBER_HAS_CHARACTER: 409,
    SHEET_CHANGED: 409,
    TOO_MANY_ITEMS: 413,
    TOO_MANY_MEMBERS: 409,
    TOO_MANY_CHARACTERS: 409,
    PARTY_TOO_LARGE: 413,
  },
);

const undoObstacles = defineMessages({
  es: {
    because: (cause: string) => `Ya no se puede deshacer: ${cause}.`,
    itemGone: (name: string) => `«${name}» se gastó o cambió de manos`,
    itemChanged: (name: string) => `«${name}» ha cambiado desde entonces`,
    containerFilled: (name: string) => `ahora hay otras cosas dentro de «${name}»`,
    slotsChanged: 'lo equipado ha cambiado desde entonces',
    coinsGone: 'esas monedas ya no están',
    attunementFull: 'se pasaría del límite de objetos sintonizados',
    profileDeleted: 'ese perfil se borró',
    partyChanged: 'el grupo o el personaje han cambiado desde entonces',
  },
  en: {
    because: (cause) => `That can no longer be undone: ${cause}.`,
    itemGone: (name) => `“${name}” was spent or changed hands`,
    itemChanged: (name) => `“${name}” has changed since`,
    containerFilled: (name) => `there are other things inside “${name}” now`,
    slotsChanged: 'what is equipped has changed since',
    coinsGone: 'those coins are gone',
    attunementFull: 'it would go over the limit of attuned items',
    profileDeleted: 'that profile was deleted',
    partyChanged: 'the party or the character has changed since',
  },
});

/** One code for every way in which a line's inverse has stopped holding. */
export function cannotUndo(cause: (obstacles: (typeof undoObstacles)['es']) => string): Refusal {
  return new Refusal(
    'CANNOT_UNDO',
    409,
    localise(undoObstacles, (t) => t.because(cause(t))),
  );
}
