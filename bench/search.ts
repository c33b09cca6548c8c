import { PROBLEMS, medianEvaluations } from '../tests/search/problems.js';
import { report } from './timing.js';

for (const [name, problem] of Object.entries(PROBLEMS)) {
  const ours = medianEvaluations(problem, 21);
  report(`evaluations / pycma's, ${name}`, ours / problem.pycma, ['at most', 1.25], `${ours} against ${problem.pycma}`);
}
