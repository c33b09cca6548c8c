// The arena, as three.js shows it.
import * as THREE from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { type Arena, CANVAS_SHAPES, CANVAS_SIDE, obstaclesOf, wallsOf } from '../../../creature/world/arena.js';
import type { Box } from '../../../math/boxes.js';
import { add, scale } from '../../../math/space.js';

const COLOURS = { floor: 0xd9d3c5, barrier: 0xcbc3b1 };
/** Walls are drawn this low, so that they never hide the creature. */
const KERB = 0.18;
const MASK_SIDE = 512;

export function solid([x, y, z]: number[], color: number): THREE.Mesh {
  const geometry = new RoundedBoxGeometry(x, y, z, 2, Math.min(x, y, z) / 7);
  const mesh = new THREE.Mesh(geometry, new THREE.MeshPhongMaterial({ color, shininess: 50, specular: 0x333333 }));
  mesh.castShadow = true;
  return mesh;
}

/** A box's place, as `Poses.transform` gives it. */
export function transformOf({ axes, centre }: Box): number[] {
  return [...axes.flatMap((axis) => [...axis, 0]), ...centre, 1];
}

function barrier(box: Box): THREE.Mesh {
  const mesh = solid(box.size, COLOURS.barrier);
  mesh.applyMatrix4(new THREE.Matrix4().fromArray(transformOf(box)));
  return mesh;
}

function sheet(geometry: THREE.BufferGeometry, height: number, look: THREE.MeshLambertMaterialParameters): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial(look));
  mesh.rotateX(-Math.PI / 2).position.y = height;
  mesh.receiveShadow = true;
  return mesh;
}

/** Opaque where the floor is canvas. */
function maskOf({ canvas }: Arena): THREE.Texture {
  const at = (pixel: number): number => ((pixel + 0.5) / MASK_SIDE - 0.5) * CANVAS_SIDE;
  const pixels = Uint32Array.from({ length: MASK_SIDE * MASK_SIDE }, (_, i) =>
    CANVAS_SHAPES[canvas](at(i % MASK_SIDE), at(Math.floor(i / MASK_SIDE))) ? 0xffffffff : 0,
  );
  return Object.assign(new THREE.DataTexture(new Uint8Array(pixels.buffer), MASK_SIDE, MASK_SIDE), {
    needsUpdate: true,
  });
}

/** The low inner edge of one of so many walls. */
function kerbOf({ centre: [x, , z] }: Box, distance: number, sides: number): Box {
  const length = Math.hypot(x, z);
  const outward = scale([x, 0, z], 1 / length);
  return {
    size: [KERB, KERB, 2 * (distance + KERB) * Math.tan(Math.PI / sides)],
    centre: add(scale(outward, distance + KERB / 2), [0, KERB / 2, 0]),
    axes: [outward, [0, 1, 0], [-outward[2], 0, outward[0]]],
  };
}

export function sceneryOf(arena: Arena, painting: THREE.Texture): THREE.Object3D[] {
  const walls = wallsOf(arena);
  const half = Math.PI / walls.length;
  return [
    sheet(new THREE.CircleGeometry(arena.walls / Math.cos(half), walls.length, half), -0.01, { color: COLOURS.floor }),
    sheet(new THREE.PlaneGeometry(CANVAS_SIDE, CANVAS_SIDE), 0, {
      map: painting,
      alphaMap: maskOf(arena),
      alphaTest: 0.5,
    }),
    ...[...walls.map((wall) => kerbOf(wall, arena.walls, walls.length)), ...obstaclesOf(arena)].map(barrier),
  ];
}
