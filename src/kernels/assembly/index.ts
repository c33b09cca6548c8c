export * from './functions';
export * from './disc';
export * from './luminance';
export * from './area';
export * from './fitness-filters';
export * from './jpeg';
export * from './fractal-search';
export * from './fractal-decode';
export * from './histogram';
export * from './gradients';
export * from './boxes';
export * from './fourier';
export * from './resample';
export * from './lab';
export * from './gabor';
export * from './edge-pairs';
export * from './oriented-gradients';
export * from './pyramid';
export * from './encoder';
export * from './matrix';
export * from './layers';
export * from './cholesky';
export { addNoise } from './noise';
export { clearStencil, cutCapsule, listGroups } from './capsule';
export { dryPigment } from './pigment';
export { layWash } from './wash';
export { layInk } from './ink';
export { layEnamel, lightEnamel, primeEnamel } from './enamel';
export { embossPaper, layLine, lightColours, weaveCanvas } from './grounds';
export * from './sand-ground';
export * from './sand-pellets';
export * from './sand-light';

/** Where the kernels' own constants end. */
export function firstFreeByte(): usize {
  return __heap_base;
}
