/** A runner is dropped once it trails the leader by this many standard errors. */
const STANDARD_ERRORS = 2;
/** A difference in mean outcome too small to search for, so that a race between equals ends. */
const NEGLIGIBLE_LEAD = 0.005;
/** Counted as already seen, so that a few passes that happen to agree prove nothing. */
const PRIOR_SQUARED_GAP = 1;

export interface Runner {
  /** One for each pass. All runners ran the same passes. */
  outcomes: number[];
  total: number;
}

/** The leader, and after it those that may yet turn out better. */
export function stillInRace<Entrant extends Runner>(runners: readonly Entrant[]): Entrant[] {
  const [leader, ...chasers] = [...runners].sort((one, other) => other.total - one.total);
  return leader ? [leader, ...chasers.filter((chaser) => mayOvertake(chaser, leader))] : [];
}

/** Compares them pass by pass, which cancels the luck that they shared. */
function mayOvertake(chaser: Runner, leader: Runner): boolean {
  const passes = leader.outcomes.length;
  let squaredGaps = PRIOR_SQUARED_GAP;
  for (let pass = 0; pass < passes; pass++) {
    const gap = (leader.outcomes[pass] as number) - (chaser.outcomes[pass] as number);
    squaredGaps += gap * gap;
  }
  return leader.total - chaser.total + NEGLIGIBLE_LEAD * passes < STANDARD_ERRORS * Math.sqrt(squaredGaps);
}
