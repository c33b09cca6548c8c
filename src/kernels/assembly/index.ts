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
export * from './pyramid';
export * from './encoder';
export * from './matrix';
export * from './layers';
export * from './cholesky';
export * from './noise';
export * from './capsule';

/** Where the kernels' own constants end. */
export function firstFreeByte(): usize {
  return __heap_base;
}
