// The only file that knows the physics engine, Havok.
import type { HP_BodyId, HP_ConstraintId, HP_ShapeId, HP_WorldId, HavokPhysicsWithBindings } from '@babylonjs/havok';
import type { Box } from '../../math/boxes.js';
import type { Point } from '../../math/line.js';
import { quaternion, scale } from '../../math/space.js';
import { type Arena, WALL_HEIGHT, floorOf, obstaclesOf, startOf, wallDistances, wallsOf } from './arena.js';
import type { Body, Joint } from '../body/body.js';
import { Poses } from './poses.js';

export const STEPS_PER_SECOND = 60;
const GRAVITY = 9.81;
const MASS = 1;
const MOST_TORQUE = 15;
const FRICTION = 0.1;
/** Havok's damping is a rate. These take 5% of a part's linear and 85% of its angular velocity each second. */
const LINEAR_DAMPING = 0.0513;
const ANGULAR_DAMPING = 1.897;
/** A motor's speed, in radians a second, for each radian that its joint is off target. */
const MOTOR_GAIN = 60;

/** The engine. Besides its bindings it exports plain functions, which allocate nothing and so suit the inner loop. */
export interface Physics extends HavokPhysicsWithBindings {
  _HP_World_Step(world: bigint, seconds: number): number;
  _HP_Constraint_SetAxisMotorVelocityTarget(joint: bigint, axis: number, speed: number): number;
}

/** Loads the engine. A browser fetches its WebAssembly; in Node, `bowerbird/node` passes it in. */
export async function loadPhysics(wasmBinary?: ArrayBuffer): Promise<Physics> {
  const { default: start } = (await import('@babylonjs/havok')) as unknown as {
    default: (options: object) => Promise<Physics>;
  };
  return start({ wasmBinary });
}

/** A body in an arena, with y up. Release it when done. */
export class World {
  readonly poses: Poses;
  private readonly id: HP_WorldId;
  private readonly shapes: HP_ShapeId[] = [];
  private readonly boxes: HP_BodyId[] = [];
  private readonly hinges: HP_ConstraintId[];
  private readonly hingeAxis: number;
  private readonly angles: Float64Array;

  constructor(
    private readonly physics: Physics,
    readonly body: Body,
    private readonly arena: Arena,
    pose?: number,
    place?: Point,
  ) {
    this.id = physics.HP_World_Create()[1];
    physics.HP_World_SetGravity(this.id, [0, -GRAVITY, 0]);
    physics.HP_World_SetIdealStepTime(this.id, 1 / STEPS_PER_SECOND);
    for (const box of [floorOf(arena), ...wallsOf(arena), ...obstaclesOf(arena)]) {
      physics.HP_World_AddBody(this.id, this.createBox(box), false);
    }

    const parts = startOf(body, arena, pose, place).map((part) => this.addPart(part));
    this.hinges = body.joints.map((joint) => this.addHinge(joint, parts));
    this.hingeAxis = (physics.ConstraintAxis.ANGULAR_X as unknown as { value: number }).value;
    this.angles = new Float64Array(body.joints.length);

    // The buffer moves when a body is added, so its address is taken last.
    const buffer = Number(physics.HP_World_GetBodyBuffer(this.id)[1]);
    const starts = parts.map((part) => (buffer + Number(physics.HP_Body_GetWorldTransformOffset(part)[1])) / 4);
    this.poses = new Poses(() => physics.HEAPF32, starts);
  }

  step(): void {
    this.physics._HP_World_Step(this.id[0], 1 / STEPS_PER_SECOND);
  }

  /** Each joint's angle, from -1 at its least to 1 at its most. The array is used again by the next call. */
  jointAngles(): Float64Array {
    const { joints } = this.body;
    for (let i = 0; i < joints.length; i++) {
      const { least, most } = joints[i];
      this.angles[i] = (2 * this.poses.angle(joints[i]) - least - most) / (most - least);
    }
    return this.angles;
  }

  /** Sets each motor running from the angle last read toward its target, on the same scale, until the next call. */
  drive(targets: Float64Array): void {
    const { joints } = this.body;
    for (let i = 0; i < joints.length; i++) {
      const error = ((targets[i] - this.angles[i]) * (joints[i].most - joints[i].least)) / 2;
      this.physics._HP_Constraint_SetAxisMotorVelocityTarget(this.hinges[i][0], this.hingeAxis, MOTOR_GAIN * error);
    }
  }

  /** False once a part has left the arena, or its place is not a number. */
  isSound(): boolean {
    const { poses } = this;
    const [across, down] = wallDistances(this.arena);
    return this.body.parts.every(
      (_, part) =>
        Math.abs(poses.centre(part, 0)) < across + 1 &&
        Math.abs(poses.centre(part, 2)) < down + 1 &&
        poses.centre(part, 1) > -1 &&
        poses.centre(part, 1) < WALL_HEIGHT,
    );
  }

  release(): void {
    const { physics } = this;
    for (const hinge of this.hinges) {
      physics.HP_Constraint_SetEnabled(hinge, 0);
      physics.HP_Constraint_Release(hinge);
    }
    for (const box of this.boxes) {
      physics.HP_World_RemoveBody(this.id, box);
      physics.HP_Body_Release(box);
    }
    for (const shape of this.shapes) physics.HP_Shape_Release(shape);
    physics.HP_World_Release(this.id);
  }

  private createBox({ size, centre, axes }: Box): HP_BodyId {
    const { physics } = this;
    const { MINIMUM } = physics.MaterialCombine;
    const shape = physics.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], size)[1];
    const box = physics.HP_Body_Create()[1];
    physics.HP_Shape_SetMaterial(shape, [FRICTION, FRICTION, 0, MINIMUM, MINIMUM]);
    physics.HP_Body_SetShape(box, shape);
    physics.HP_Body_SetMotionType(box, physics.MotionType.STATIC);
    physics.HP_Body_SetQTransform(box, [centre, quaternion(axes)]);
    this.shapes.push(shape);
    this.boxes.push(box);
    return box;
  }

  private addPart(part: Box): HP_BodyId {
    const { physics } = this;
    const box = this.createBox(part);
    const [x, y, z] = part.size.map((side) => (side * side) / 12);
    physics.HP_Body_SetMotionType(box, physics.MotionType.DYNAMIC);
    physics.HP_Body_SetMassProperties(box, [[0, 0, 0], MASS, [y + z, x + z, x + y], [0, 0, 0, 1]]);
    physics.HP_Body_SetLinearDamping(box, LINEAR_DAMPING);
    physics.HP_Body_SetAngularDamping(box, ANGULAR_DAMPING);
    physics.HP_World_AddBody(this.id, box, false);
    physics.HP_Body_SetActivationControl(box, physics.ActivationControl.ALWAYS_ACTIVE);
    return box;
  }

  private addHinge({ parent, child, pivot, rest, least, most }: Joint, parts: HP_BodyId[]): HP_ConstraintId {
    const { physics } = this;
    const { LINEAR_X, LINEAR_Y, LINEAR_Z, ANGULAR_X, ANGULAR_Y, ANGULAR_Z } = physics.ConstraintAxis;
    const hinge = physics.HP_Constraint_Create()[1];
    physics.HP_Constraint_SetParentBody(hinge, parts[parent]);
    physics.HP_Constraint_SetChildBody(hinge, parts[child]);
    physics.HP_Constraint_SetAnchorInParent(hinge, pivot, scale(rest[2], -1), rest[0]);
    physics.HP_Constraint_SetAnchorInChild(hinge, [-this.body.parts[child].size[0] / 2, 0, 0], [0, 0, -1], [1, 0, 0]);
    for (const axis of [LINEAR_X, LINEAR_Y, LINEAR_Z, ANGULAR_Y, ANGULAR_Z]) {
      physics.HP_Constraint_SetAxisMode(hinge, axis, physics.ConstraintAxisLimitMode.LOCKED);
    }
    physics.HP_Constraint_SetAxisMode(hinge, ANGULAR_X, physics.ConstraintAxisLimitMode.LIMITED);
    physics.HP_Constraint_SetAxisMinLimit(hinge, ANGULAR_X, least);
    physics.HP_Constraint_SetAxisMaxLimit(hinge, ANGULAR_X, most);
    physics.HP_Constraint_SetAxisMotorType(hinge, ANGULAR_X, physics.ConstraintMotorType.VELOCITY);
    physics.HP_Constraint_SetAxisMotorMaxForce(hinge, ANGULAR_X, MOST_TORQUE);
    physics.HP_Constraint_SetCollisionsEnabled(hinge, 0);
    physics.HP_Constraint_SetEnabled(hinge, 1);
    return hinge;
  }
}
