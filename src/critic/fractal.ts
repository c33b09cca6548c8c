import type { Workspace } from '../kernels/workspace.js';

const RANGES = 1024;
const MID_GREY = 128;

/** The fractal code of 256 x 256 levels: for each range, its mean and its choice of domain, isometry and contrast. */
export function encodeFractal(levels: Uint8Array, workspace: Workspace): Int32Array {
  const { kernels } = workspace;
  const image = workspace.take(Int32Array, levels.length);
  const code = workspace.take(Int32Array, RANGES * 2);
  const scratch = workspace.take(Uint8Array, kernels.fractalScratchBytes());
  image.set(levels);
  kernels.encodeFractal(image.byteOffset, code.byteOffset, scratch.byteOffset);
  return code;
}

/** The decoded image after 2 passes and after 4. Levels wrap around at 256, as they do in the published figures. */
export function decodeFractal(code: Int32Array, workspace: Workspace): Uint8Array[] {
  const even = workspace.take(Int32Array, RANGES * 64).fill(MID_GREY);
  const odd = workspace.take(Int32Array, even.length);
  return [2, 4].map(() => {
    workspace.kernels.decodeFractalPass(code.byteOffset, even.byteOffset, odd.byteOffset);
    workspace.kernels.decodeFractalPass(code.byteOffset, odd.byteOffset, even.byteOffset);
    const levels = workspace.take(Uint8Array, even.length);
    levels.set(even);
    return levels;
  });
}
