// A brush: each time the limb lands, it stamps a cross of dots, which is larger under more pressure.
export default {
  brushes: {
    stamp(random) {
      let wasDown = false;
      return {
        step(limb) {
          if (limb.touches && !wasDown) {
            const { x, y, radius } = limb;
            for (const step of [-2, -1, 1, 2]) {
              limb.dab(x + step * radius, y, radius * random.uniform(0.2, 0.4));
              limb.dab(x, y + step * radius, radius * random.uniform(0.2, 0.4));
            }
          }
          wasDown = limb.touches;
        },
      };
    },
  },
};
