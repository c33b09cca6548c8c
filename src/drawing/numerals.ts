import { type Colour, type Drawing, MarkList } from './drawing.js';

/** The digits 0 to 9, each in five rows of three dots. A row is an octal digit. */
const DIGITS = ['75557', '26227', '71747', '71317', '55711', '74717', '74757', '71111', '75757', '75717'];

/** A whole number written in marks, which needs no font on the machine. */
export function numeral(value: number, colour: Colour, background: Colour): Drawing {
  const dots = new MarkList();
  const digits = [...String(value)];
  digits.forEach((digit, place) => {
    for (let dot = 0; dot < 15; dot++) {
      const [row, column] = [Math.floor(dot / 3), dot % 3];
      if (Number(DIGITS[Number(digit)][row]) & (4 >> column)) dots.add(4.5 * place + column, row, 0.58, colour);
    }
  });
  return {
    bounds: { left: -1, top: -2.5, width: 4.5 * digits.length - 0.5, height: 9 },
    background,
    blend: 'over',
    marks: dots.marks,
  };
}
