import type { Estimate } from '../math/statistics.js';

export type Verdict = 'holds' | 'does not hold' | 'unclear';

/** A paper's claim, beside what we measured. */
export interface Finding {
  claim: string;
  ours: string;
  verdict: Verdict;
}

export const FINDING_COLUMNS = ['the claim', 'ours', 'verdict'];

export function findingRows(findings: Finding[]): string[][] {
  return findings.map(({ claim, ours, verdict }) => [claim, ours, verdict]);
}

/** The findings as a Markdown table. */
export function findingsTable(findings: Finding[]): string {
  return [FINDING_COLUMNS, FINDING_COLUMNS.map(() => '---'), ...findingRows(findings)]
    .map((row) => `| ${row.join(' | ')} |\n`)
    .join('');
}

/** For a claim that every one of some differences is above 0. */
export function allAboveZero(differences: Estimate[]): Verdict {
  if (differences.some(({ high }) => high < 0)) return 'does not hold';
  return differences.every(({ low }) => low > 0) ? 'holds' : 'unclear';
}

/** For a claim that every one of some differences is smaller than `bound`, either way. */
export function allWithin(differences: Estimate[], bound: number): Verdict {
  if (differences.some(({ low, high }) => low > bound || high < -bound)) return 'does not hold';
  return differences.every(({ low, high }) => low >= -bound && high <= bound) ? 'holds' : 'unclear';
}

export function opposite(verdict: Verdict): Verdict {
  return verdict === 'unclear' ? verdict : verdict === 'holds' ? 'does not hold' : 'holds';
}
