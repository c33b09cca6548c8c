import type { Kernels, Workspace } from '../kernels/workspace.js';
import { type Layer, type LayerParameters, patchSize, sizeOf } from './architecture.js';

/** Views that pass through the network together: the rows of a matrix tile, and few enough to stay in the cache. */
export const LOT = 4;

/** Fills the patch table that `kernels/assembly/layers.ts` describes. */
function fillPatchTable(table: Int32Array, { fine, coarse, kernel, stride, padding }: Layer): void {
  let pair = 0;
  for (let pixel = 0; pixel < LOT * coarse.side * coarse.side; pixel++) {
    const sample = Math.floor(pixel / (coarse.side * coarse.side));
    const left = (pixel % coarse.side) * stride - padding;
    const top = (Math.floor(pixel / coarse.side) % coarse.side) * stride - padding;
    for (let y = top; y < top + kernel; y++) {
      for (let inRow = left * fine.channels; inRow < (left + kernel) * fine.channels; inRow += 2) {
        const isInside = y >= 0 && y < fine.side && inRow >= 0 && inRow < fine.side * fine.channels;
        table[pair++] = isInside ? 4 * (sample * sizeOf(fine) + y * fine.side * fine.channels + inRow) : -1;
      }
    }
  }
}

/** One layer in floats. Its forward pass in one direction is its backward pass in the other, so it has both. */
export class Convolution {
  private readonly kernels: Kernels;
  private readonly rows: number;
  private readonly patches: Float32Array;
  private readonly table: Int32Array;
  private readonly transposed: Float32Array;

  constructor(
    private readonly layer: Layer,
    private readonly parameters: LayerParameters,
    private readonly gradients: LayerParameters,
    workspace: Workspace,
  ) {
    this.kernels = workspace.kernels;
    this.rows = LOT * layer.coarse.side * layer.coarse.side;
    this.patches = workspace.take(Float32Array, this.rows * patchSize(layer));
    this.table = workspace.take(Int32Array, this.patches.length / 2);
    this.transposed = workspace.take(Float32Array, parameters.weights.length);
    fillPatchTable(this.table, layer);
  }

  /** Call this whenever the weights have changed. */
  refresh(): void {
    this.kernels.transpose(
      this.parameters.weights.byteOffset,
      this.transposed.byteOffset,
      patchSize(this.layer),
      this.layer.coarse.channels,
    );
  }

  forward(input: Float32Array, output: Float32Array): void {
    const { biases } = this.parameters;
    this.kernels.fillWithBiases(output.byteOffset, output.length, biases.byteOffset, biases.length);
    if (this.layer.direction === 'down') this.addToCoarse(input, output);
    else this.addToFine(input, output);
  }

  /** Adds to the layer's gradients, and writes the input's if asked. It must follow `forward` on the same input. */
  backward(input: Float32Array, outputGradient: Float32Array, inputGradient?: Float32Array): void {
    const { biases } = this.gradients;
    this.kernels.addToBiases(outputGradient.byteOffset, outputGradient.length, biases.byteOffset, biases.length);
    inputGradient?.fill(0);
    if (this.layer.direction === 'down') {
      this.addWeightGradient(outputGradient);
      if (inputGradient) this.addToFine(outputGradient, inputGradient);
    } else if (inputGradient) {
      this.addToCoarse(outputGradient, inputGradient);
      this.addWeightGradient(input);
    }
  }

  private addToCoarse(fine: Float32Array, coarse: Float32Array): void {
    const { kernels, patches, table, layer } = this;
    kernels.gatherPatches(fine.byteOffset, table.byteOffset, patches.byteOffset, table.length);
    kernels.addMatrixProduct(
      coarse.byteOffset,
      patches.byteOffset,
      this.parameters.weights.byteOffset,
      this.rows,
      patchSize(layer),
      layer.coarse.channels,
      false,
    );
  }

  private addToFine(coarse: Float32Array, fine: Float32Array): void {
    const { kernels, patches, table, layer } = this;
    patches.fill(0);
    kernels.addMatrixProduct(
      patches.byteOffset,
      coarse.byteOffset,
      this.transposed.byteOffset,
      this.rows,
      layer.coarse.channels,
      patchSize(layer),
      false,
    );
    kernels.scatterPatches(fine.byteOffset, table.byteOffset, patches.byteOffset, table.length);
  }

  /** It uses the patches that `addToCoarse` last gathered. */
  private addWeightGradient(coarse: Float32Array): void {
    const { kernels, patches, layer } = this;
    kernels.addMatrixProduct(
      this.gradients.weights.byteOffset,
      patches.byteOffset,
      coarse.byteOffset,
      patchSize(layer),
      this.rows,
      layer.coarse.channels,
      true,
    );
  }
}
