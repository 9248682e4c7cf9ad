import type { Profile } from '../../../kernel/access.ts';
import type { Services } from '../../../kernel/module.ts';
import { refuseRoom } from '../messages/room-refusals.ts';
import { cornerOf, otherSide } from '../room/corners.ts';
import { arenaGame } from '../room/game.ts';
import { draftPool } from '../room/recruits.ts';
import type { ArenaSetup, Corner } from '../room/shapes.ts';
import type { Side, Therian } from '../rules/types.ts';
import { type BattleRoom, type Battles, playerCorner } from './battles.ts';
import { freshRandom } from './luck.ts';

type Terms = Pick<ArenaSetup, 'turnSeconds' | 'invitedId'>;

/** Challenges, and their answers. */
export class Duels {
  constructor(
    private readonly services: Services,
    private readonly battles: Battles,
  ) {}

  /** With no team, both sides will draft theirs. */
  challenge(profile: Profile, team: Therian[], terms: Terms): Promise<BattleRoom> {
    const pool = team.length === 0 ? draftPool(freshRandom()) : null;
    return this.battles.create(profile.id, { attacker: playerCorner(profile, team), ai: null, pool, ...terms });
  }

  async accept(code: string, profile: Profile, team: Therian[]): Promise<BattleRoom> {
    const command = { type: 'join', guest: playerCorner(profile, team) } as const;
    return (await this.services.rooms.send(arenaGame, code, { role: 'defender', command })).room;
  }

  /** The first to ask makes a duel on the same terms, and the second accepts it. */
  async rematch(played: BattleRoom, side: Side, profile: Profile): Promise<BattleRoom> {
    if (played.setup.ai) throw refuseRoom.NOT_A_DUEL();
    if (played.state.phase !== 'completed') throw refuseRoom.BATTLE_NOT_OVER();
    const { team } = cornerOf(played, side) as Corner;
    const offer = played.state.rematch ?? (await this.offerRematch(played, side, profile, team));
    if (offer.askedBy !== side) return this.accept(offer.battleId, profile, team);
    const room = await this.services.rooms.read(arenaGame, offer.battleId);
    if (room.state.phase === 'cancelled') throw refuseRoom.DUEL_CLOSED();
    return room;
  }

  private async offerRematch(played: BattleRoom, side: Side, profile: Profile, team: Therian[]) {
    const { rooms } = this.services;
    const invitedId = cornerOf(played, otherSide(side))?.profileId ?? null;
    const { code } = await this.challenge(profile, team, { turnSeconds: played.state.turnSeconds, invitedId });
    const command = { type: 'offer-rematch', battleId: code } as const;
    const { rematch } = (await rooms.send(arenaGame, played.code, { role: side, command })).room.state;
    // Both asked at once, and the other's offer came first.
    if (rematch?.battleId !== code) await rooms.delete(code);
    if (rematch === null) throw refuseRoom.DUEL_CLOSED();
    return rematch;
  }
}
