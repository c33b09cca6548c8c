// A measure: how much redder than blue a picture is.
export default {
  measures: {
    warmth: {
      scores: { warmth: { meaning: 'mean red less mean blue', range: '-255 to 255' } },
      judge({ data, width, height }) {
        let total = 0;
        for (let at = 0; at < data.length; at += 4) total += data[at] - data[at + 2];
        return { scores: { warmth: total / (width * height) } };
      },
    },
  },
};
