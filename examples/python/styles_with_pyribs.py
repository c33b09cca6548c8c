"""pyribs fills a map of styles by CMA-MAE, and Bowerbird paints and scores. Give it a number of generations, if not 30."""

import json
import shutil
import subprocess
import sys

import numpy as np
from ribs.archives import GridArchive
from ribs.emitters import EvolutionStrategyEmitter
from ribs.schedulers import Scheduler

RANGES = {"spread": (0.2, 1), "dab_size": (0, 1)}
SETTINGS = ["--body=tripod", "--vision=compass", "--walls=4.5", "--seconds=60"]
COMMAND = [shutil.which("npx"), "--no", "bowerbird", "evaluate", *SETTINGS, f"--descriptors={','.join(RANGES)}"]

count = int(subprocess.check_output([*COMMAND, "--count"]))
painter = subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def ask(lines):
    painter.stdin.writelines(json.dumps(line) + "\n" for line in lines)
    painter.stdin.flush()
    return [json.loads(painter.stdout.readline()) for _ in lines]


grid = {"solution_dim": count, "dims": [12, 12], "ranges": list(RANGES.values())}
archive = GridArchive(**grid, learning_rate=0.1, threshold_min=0, seed=1)
best = GridArchive(**grid)
emitter = EvolutionStrategyEmitter(
    archive, x0=np.zeros(count), sigma0=0.3, ranker="imp", selection_rule="mu", restart_rule="basic", batch_size=16, seed=1
)
scheduler = Scheduler(archive, [emitter], result_archive=best)

for generation in range(int(sys.argv[1]) if len(sys.argv) > 1 else 30):
    answers = ask(scheduler.ask().tolist())
    # A bare canvas has no descriptors, and a creature whose physics broke down has no objective.
    scheduler.tell([answer["objective"] or 0 for answer in answers], [[answer[name] or 0 for name in RANGES] for answer in answers])
    print(f"generation {generation}: {len(best)} styles, best {best.stats.obj_max:.1f}")

[answer] = ask([{"weights": best.best_elite["solution"].tolist(), "recipe": True}])
with open("found.json", "x", encoding="utf-8") as file:
    json.dump(answer["recipe"], file)
painter.stdin.close()
painter.wait()
