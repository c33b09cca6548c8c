"""Bowerbird's creatures as Gymnasium environments. Run this file for a trial.

Settings are those of `bowerbird step`, such as `body="tripod", tick_rate=10`.
The reward comes with the last step, and is the objective of the finished painting.
"""

import json
import shutil
import subprocess

import gymnasium as gym
import numpy as np
from gymnasium.vector.utils import batch_space

# Later poses are kept for `bowerbird retest`.
POSES = 10**9


class Stepper:
    """One `bowerbird step`, which holds any number of creatures."""

    def __init__(self, settings):
        flags = [f"--{key.replace('_', '-')}={value}" for key, value in settings.items()]
        self.process = subprocess.Popen(
            [shutil.which("npx"), "--no", "bowerbird", "step", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.names = self.read()
        observations, actions = (len(self.names[key]) for key in ("observations", "actions"))
        self.observation_space = gym.spaces.Box(-np.inf, np.inf, (observations,), np.float64)
        self.action_space = gym.spaces.Box(-1, 1, (actions,), np.float32)

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            raise RuntimeError("bowerbird step has ended; its reason is printed above.")
        answer = json.loads(line)
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def ask(self, orders):
        print(json.dumps(orders), file=self.process.stdin, flush=True)
        return self.read()

    def close(self):
        self.process.stdin.close()
        self.process.wait()
        self.process.stdout.close()


def observations_of(answers):
    # A creature whose physics has broken down may report nulls.
    return np.nan_to_num(np.array([answer["observation"] for answer in answers], np.float64))


def reward_of(answer):
    return float(answer.get("objective") or 0)


class PaintingEnv(gym.Env):
    """One creature. `reset(options={"pose": 0})` gives the pose of the paper's experiment."""

    def __init__(self, **settings):
        self.stepper = Stepper(settings)
        self.observation_space = self.stepper.observation_space
        self.action_space = self.stepper.action_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        pose = (options or {}).get("pose", int(self.np_random.integers(POSES)))
        return observations_of(self.stepper.ask([{"pose": pose}]))[0], {"pose": pose}

    def step(self, action):
        [answer] = answers = self.stepper.ask([np.asarray(action).tolist()])
        # The painting is judged when the time is up, so that is an end and not a truncation.
        return observations_of(answers)[0], reward_of(answer), answer["done"], False, answer.get("scores", {})

    def close(self):
        self.stepper.close()


class PaintingVectorEnv(gym.vector.VectorEnv):
    """Several creatures in one subprocess. One that has finished starts again at the next step."""

    metadata = {"autoreset_mode": gym.vector.AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs, **settings):
        self.stepper = Stepper(settings)
        self.num_envs = num_envs
        self.single_observation_space = self.stepper.observation_space
        self.single_action_space = self.stepper.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.done = np.zeros(num_envs, bool)

    def new_pose(self):
        return {"pose": int(self.np_random.integers(POSES))}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.done = np.zeros(self.num_envs, bool)
        return observations_of(self.stepper.ask([self.new_pose() for _ in self.done])), {}

    def step(self, actions):
        orders = [self.new_pose() if done else action for done, action in zip(self.done, np.asarray(actions).tolist())]
        answers = self.stepper.ask(orders)
        self.done = np.array([answer["done"] for answer in answers])
        infos = {}
        for place in np.flatnonzero(self.done):
            scores = {name: np.nan if value is None else float(value) for name, value in answers[place]["scores"].items()}
            infos = self._add_info(infos, scores, place)
        rewards = np.array([reward_of(answer) for answer in answers])
        return observations_of(answers), rewards, self.done.copy(), np.zeros(self.num_envs, bool), infos

    def close_extras(self):
        self.stepper.close()


gym.register("Bowerbird-v0", entry_point=PaintingEnv, vector_entry_point=PaintingVectorEnv)

if __name__ == "__main__":
    envs = gym.make_vec("Bowerbird-v0", num_envs=8, seconds=20)
    envs.reset(seed=1)
    envs.action_space.seed(1)
    done = np.zeros(8, bool)
    while not done.any():
        _, rewards, done, _, _ = envs.step(envs.action_space.sample())
    print("Random actions scored", rewards.round(1))
    envs.close()
