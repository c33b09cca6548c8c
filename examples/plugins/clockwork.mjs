// A policy that ignores what it observes: each action is a wave, with its own middle, swing and lead.
const triangle = (turns) => 4 * Math.abs(turns - Math.round(turns)) - 1;

export default {
  policies: {
    clockwork: {
      weightNames: ({ actions }) => [
        'pace',
        ...actions.flatMap((action) => [`middle of ${action}`, `swing of ${action}`, `lead of ${action}`]),
      ],
      create([pace, ...waves], { actions }) {
        let turns = 0;
        return {
          act() {
            turns += 0.1 + pace / 10;
            return actions.map((_, i) => {
              const [middle, swing, lead] = waves.slice(3 * i, 3 * i + 3);
              return middle + (0.5 + swing) * triangle(turns + 5 * lead);
            });
          },
        };
      },
    },
  },
};
