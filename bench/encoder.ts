import onnxProto from 'onnx-proto';
import * as ort from 'onnxruntime-web';
import { Workspace } from '../src/kernels/workspace.js';
import { readVisionModel } from '../src/files/supplies.js';
import { ENCODER, LATENTS, splitParameters } from '../src/vision/architecture.js';
import { Encoder } from '../src/vision/encoder.js';
import { VIEW_AREA, VIEW_SIDE, VIEW_UNIT } from '../src/vision/view.js';
import { report, time } from './timing.js';

const LOOKS = 2000;
const [FLOAT, INTS] = [1, 7];
const model = await readVisionModel();
const parameters = splitParameters(model.parameters);

/** The same layers and weights as an ONNX model, which holds them as [out][in][row][column]. */
function asOnnx(): Uint8Array {
  const layers = ENCODER.map(({ fine, coarse, kernel, stride, padding }, i) => {
    const isLast = i === ENCODER.length - 1;
    const outputs = isLast ? LATENTS : coarse.channels;
    const weights = Array.from({ length: outputs * fine.channels * kernel * kernel }, (_, at) => {
      const [place, pair] = [at % (kernel * kernel), Math.floor(at / (kernel * kernel))];
      return parameters[i].weights[
        (place * fine.channels + (pair % fine.channels)) * coarse.channels + Math.floor(pair / fine.channels)
      ];
    });
    const attribute = [
      { name: 'strides', type: INTS, ints: [stride, stride] },
      { name: 'pads', type: INTS, ints: [padding, padding, padding, padding] },
    ];
    return {
      initializer: [
        { name: `w${i}`, dataType: FLOAT, dims: [outputs, fine.channels, kernel, kernel], floatData: weights },
        { name: `b${i}`, dataType: FLOAT, dims: [outputs], floatData: [...parameters[i].biases.subarray(0, outputs)] },
      ],
      node: [
        { opType: 'Conv', input: [`x${i}`, `w${i}`, `b${i}`], output: [isLast ? 'means' : `y${i}`], attribute },
        ...(isLast
          ? []
          : [
              {
                opType: 'LeakyRelu',
                input: [`y${i}`],
                output: [`x${i + 1}`],
                attribute: [{ name: 'alpha', type: FLOAT, f: 1 / 8 }],
              },
            ]),
      ],
    };
  });
  const tensor = (name: string, ...dims: number[]): object => ({
    name,
    type: { tensorType: { elemType: FLOAT, shape: { dim: dims.map((dimValue) => ({ dimValue })) } } },
  });
  const graph = {
    name: 'encoder',
    node: layers.flatMap(({ node }) => node),
    initializer: layers.flatMap(({ initializer }) => initializer),
    input: [tensor('x0', 1, 1, VIEW_SIDE, VIEW_SIDE)],
    output: [tensor('means', 1, LATENTS, 1, 1)],
  };
  return onnxProto.onnx.ModelProto.encode({ irVersion: 7, opsetImport: [{ version: 13 }], graph }).finish();
}

const workspace = new Workspace();
const view = workspace.take(Int16Array, VIEW_AREA);
view.forEach((_, i) => (view[i] = i % 64 < 40 && (i >> 8) % 2 === 0 ? 900 : 0));
const encoder = new Encoder(model, view, workspace);
ort.env.wasm.numThreads = 1;
const session = await ort.InferenceSession.create(asOnnx());
const feed = {
  x0: new ort.Tensor(
    Float32Array.from(view, (level) => level / VIEW_UNIT),
    [1, 1, VIEW_SIDE, VIEW_SIDE],
  ),
};

const means = (await session.run(feed)).means.data as Float32Array;
const gap = Math.max(...encoder.encode().map((mean, i) => Math.abs(mean - means[i])));
if (!(gap < 0.1)) throw new Error(`The two encoders differ by ${gap}, so they are not the same network.`);

const theirs = await time(async () => {
  for (let look = 0; look < LOOKS; look++) await session.run(feed);
});
const ours = await time(() => {
  for (let look = 0; look < LOOKS; look++) encoder.encode();
});
const microseconds = [theirs, ours].map((each) => ((1000 * each) / LOOKS).toFixed(1)).join(' against ');
report('onnxruntime-web / our encoder, both on one thread', theirs / ours, ['at least', 3], `${microseconds} µs`);
