// Compiles the AssemblyScript kernels into TypeScript modules, so that they load without a file or a fetch.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const OUT = 'src/kernels/generated';
// Warning 112 is about vectors that JavaScript would be handed, but only other kernels call those functions.
const flags =
  '-O3 --noAssert --enable simd --runtime stub --importMemory --use abort= --disableWarning 112 --bindings esm -o kernels.wasm';
const files = new Map();
const { error } = await asc.main(['src/kernels/assembly/index.ts', ...flags.split(' ')], {
  stderr: process.stderr,
  writeFile: (name, contents) => void files.set(name, contents),
});
if (error) process.exit(1);

const base64 = Buffer.from(files.get('kernels.wasm')).toString('base64');
mkdirSync(OUT, { recursive: true });
writeFileSync(`${OUT}/binary.ts`, `export const BINARY: string = '${base64}';\n`);
writeFileSync(`${OUT}/signatures.ts`, files.get('kernels.d.ts'));
