import { acceptedAnswers } from './matching.ts';
import type { LetterView, Role, RoscoRoom } from './shapes.ts';
import { canPlay, clueAt, playerAt } from './table.ts';
import { isOpen } from './wheel.ts';

/** In a typed game the host sees what was typed, and everyone sees a missed answer that can no longer help. */
export function withTypedAnswers(room: RoscoRoom, index: number, letters: LetterView[], role: Role): LetterView[] {
  const { wheel, typed } = playerAt(room.state, index);
  let stillWanted: Set<string> | undefined;
  return letters.map((shown, at) => {
    if (isOpen(wheel, at)) return shown;
    const clue = clueAt(room, index, at);
    if (role === 'admin') return { ...shown, answer: clue.word, typed: typed?.[shown.letter] };
    if (shown.status !== 'wrong') return shown;
    const wanted = stillWanted ?? answersInPlay(room);
    stillWanted = wanted;
    return acceptedAnswers(clue).some((answer) => wanted.has(answer)) ? shown : { ...shown, answer: clue.word };
  });
}

/** A small bank may deal one word twice, and two clues may accept the same alternative. */
function answersInPlay(room: RoscoRoom): Set<string> {
  const answers = room.state.players.flatMap((player, index) =>
    room.setup.letters.flatMap((_, at) =>
      canPlay(player) && isOpen(player.wheel, at) ? acceptedAnswers(clueAt(room, index, at)) : [],
    ),
  );
  return new Set(answers);
}
