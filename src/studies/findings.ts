import { html } from 'hono/html';
import type { Estimate } from '../math/statistics.js';
import { type Markup, table } from '../report/page.js';

export type Verdict = 'holds' | 'does not hold' | 'depends on the seed' | 'unclear';

/** A paper's claim, beside what we measured. */
export interface Finding {
  claim: string;
  ours: string;
  verdict: Verdict;
}

const FINDING_COLUMNS = ['the claim', 'ours', 'verdict'];

function findingRows(findings: Finding[]): string[][] {
  return findings.map(({ claim, ours, verdict }) => [claim, ours, verdict]);
}

/** The findings as a Markdown table. */
function findingsTable(findings: Finding[]): string {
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
  return verdict === 'holds' ? 'does not hold' : verdict === 'does not hold' ? 'holds' : verdict;
}

/** Findings under headings, such as the paper's claims and our own questions. */
export type Sections = Record<string, Finding[]>;

export function sectionsAsMarkdown(sections: Sections): string {
  return Object.entries(sections)
    .map(([heading, findings]) => `### ${heading}\n\n${findingsTable(findings)}`)
    .join('\n');
}

export function sectionsAsHtml(sections: Sections): Markup {
  return html`${Object.entries(sections).map(
    ([heading, findings]) =>
      html`<h2>${heading}</h2>
        ${table(FINDING_COLUMNS, findingRows(findings))}`,
  )}`;
}
