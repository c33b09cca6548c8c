import { log, pow, sum } from '../math/functions.js';

/** The strategy's constants, from Table 1 of Hansen, "The CMA Evolution Strategy: A Tutorial". */
export interface Constants {
  mu: number;
  /** By rank. The first `mu` sum to 1, and the rest are negative. */
  weights: number[];
  muEff: number;
  cSigma: number;
  dSigma: number;
  cC: number;
  c1: number;
  cMu: number;
  /** The expected length of a standard normal vector. */
  chi: number;
}

function effectiveCount(weights: number[]): number {
  return pow(sum(weights), 2) / sum(weights.map((weight) => weight * weight));
}

export function constantsFor(n: number, lambda: number, isDiagonal: boolean): Constants {
  const mu = Math.floor(lambda / 2);
  const raw = Array.from({ length: lambda }, (_, rank) => log((lambda + 1) / 2) - log(rank + 1));
  const [positive, negative] = [raw.slice(0, mu), raw.slice(mu)];
  const muEff = effectiveCount(positive);

  const cSigma = (muEff + 2) / (n + muEff + 5);
  const dSigma = 1 + 2 * Math.max(0, Math.sqrt((muEff - 1) / (n + 1)) - 1) + cSigma;
  const cC = (4 + muEff / n) / (n + 4 + (2 * muEff) / n);
  // A diagonal has fewer entries to learn, and so learns faster (Ros and Hansen).
  const haste = isDiagonal ? (n + 2) / 3 : 1;
  const c1 = (haste * 2) / (pow(n + 1.3, 2) + muEff);
  const cMu = Math.min(1 - c1, (haste * 2 * (0.25 + muEff + 1 / muEff - 2)) / (pow(n + 2, 2) + muEff));

  // The last of these three bounds keeps C positive definite.
  const negativeSum = Math.min(
    1 + c1 / cMu,
    1 + (2 * effectiveCount(negative)) / (muEff + 2),
    (1 - c1 - cMu) / (n * cMu),
  );
  const weights = [
    ...positive.map((weight) => weight / sum(positive)),
    ...negative.map((weight) => (weight * negativeSum) / -sum(negative)),
  ];
  return { mu, weights, muEff, cSigma, dSigma, cC, c1, cMu, chi: Math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n)) };
}
