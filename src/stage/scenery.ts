// The arena, as three.js shows it.
import * as THREE from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { type Arena, CANVAS_SHAPES, CANVAS_SIDE, obstaclesOf, wallsOf } from '../creature/world/arena.js';
import { canvasBounds } from '../creature/world/canvas.js';
import { transformOf } from '../creature/world/poses.js';
import type { Point } from '../math/line.js';
import type { Box } from '../math/boxes.js';

const COLOURS = { floor: 0xd9d3c5, barrier: 0xcbc3b1 };
/** Walls are drawn this low, so that they never hide the creature. */
const KERB = 0.1;
const MASK_SIDE = 512;

export function solid([x, y, z]: number[], color: number): THREE.Mesh {
  const geometry = new RoundedBoxGeometry(x, y, z, 2, Math.min(x, y, z) / 7);
  const mesh = new THREE.Mesh(geometry, new THREE.MeshPhongMaterial({ color, shininess: 50, specular: 0x333333 }));
  mesh.castShadow = true;
  return mesh;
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

/** A wall's inner face: the points p of the floor for which p · (x, z) is `distance`. */
function faceOf({ centre, axes, size }: Box): { x: number; z: number; distance: number } {
  const length = Math.hypot(centre[0], centre[2]);
  const [x, z] = [centre[0] / length, centre[2] / length];
  const thickness = axes.reduce((total, axis, i) => total + Math.abs(axis[0] * x + axis[2] * z) * size[i], 0);
  return { x, z, distance: length - thickness / 2 };
}

/** Where each wall meets the next, in order around the arena. */
function cornersOf(arena: Arena): Point[] {
  const faces = wallsOf(arena)
    .map(faceOf)
    .sort((a, b) => Math.atan2(a.z, a.x) - Math.atan2(b.z, b.x));
  return faces.map((a, i) => {
    const b = faces[(i + 1) % faces.length];
    const determinant = a.x * b.z - a.z * b.x;
    return [(a.distance * b.z - b.distance * a.z) / determinant, (b.distance * a.x - a.distance * b.x) / determinant];
  });
}

/** The low inner edge of the wall between two corners. */
function kerbOf([fromX, fromZ]: Point, [toX, toZ]: Point): Box {
  const length = Math.hypot(toX - fromX, toZ - fromZ);
  const [x, z] = [(toZ - fromZ) / length, (fromX - toX) / length];
  return {
    size: [KERB, KERB, length + KERB],
    centre: [(fromX + toX + x * KERB) / 2, KERB / 2, (fromZ + toZ + z * KERB) / 2],
    axes: [
      [x, 0, z],
      [0, 1, 0],
      [-z, 0, x],
    ],
  };
}

export function sceneryOf(arena: Arena, painting: THREE.Texture): THREE.Object3D[] {
  const corners = cornersOf(arena);
  const floor = new THREE.Shape(corners.map(([x, z]) => new THREE.Vector2(x, -z)));
  const { width, height } = canvasBounds(arena);
  const kerbs = corners.map((corner, i) => kerbOf(corner, corners[(i + 1) % corners.length]));
  return [
    sheet(new THREE.ShapeGeometry(floor), -0.01, { color: COLOURS.floor }),
    sheet(new THREE.PlaneGeometry(width, height), 0, { map: painting, alphaMap: maskOf(arena), transparent: true }),
    ...[...kerbs, ...obstaclesOf(arena)].map(barrier),
  ];
}
