import { expect, test } from 'vitest';
import { transformer } from '../../src/critic/fourier-transform.js';
import { Workspace } from '../../src/kernels/workspace.js';
import { Random } from '../../src/math/random.js';

test.each([1, 2, 3, 16, 17, 30])('a transform of length %i gives the sums that define it', (length) => {
  const random = Random.of(length);
  const [values, transform] = transformer(length, new Workspace(1 << 16));
  const input = Array.from(values, () => random.uniform(-1, 1));
  values.set(input);
  transform();
  for (let k = 0; k < length; k++) {
    let [real, imaginary] = [0, 0];
    for (let n = 0; n < length; n++) {
      const angle = (-2 * Math.PI * k * n) / length;
      real += input[2 * n] * Math.cos(angle) - input[2 * n + 1] * Math.sin(angle);
      imaginary += input[2 * n] * Math.sin(angle) + input[2 * n + 1] * Math.cos(angle);
    }
    expect([values[2 * k], values[2 * k + 1]]).toEqual([expect.closeTo(real, 10), expect.closeTo(imaginary, 10)]);
  }
});
