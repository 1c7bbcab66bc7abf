import type { Door, View } from 'door-or-deal/monty-hall';
import type { Prizes } from './prizes';
import { paint, type Style } from '../terminal';
import { alignRight, centre } from '../columns';

const MAX_DRAWN = 7;
const MAX_LISTED = 120;
const DOORS_A_ROW = 12;

/** The doors as pictures if they are few, and as numbers if they fit on a screen. */
export function drawDoors(view: View, prizes: Prizes): string[] {
  const { length } = view.doors;
  if (length > MAX_LISTED) return [];
  return [...(length > MAX_DRAWN ? listDoors(view) : drawPictures(view, prizes)), ''];
}

function drawPictures({ doors, held }: View, { good, boobyAt }: Prizes): string[] {
  const pictures = doors.map((door) => {
    const inside =
      door.prize === null ? '      o' : (door.prize ? good : boobyAt(door.number)).sign;
    const rows = [`${door.number}`, inside, ''].map((text) => `│${centre(text, 7)}│`);
    const picture = ['┌───────┐', ...rows, '└───────┘'];
    if (held !== null) picture.push(centre(door.number === held ? 'yours' : '', 9));
    return picture.map((row) => paint(styleOf(door, held), row));
  });
  return pictures[0]!.map((_, row) => `  ${pictures.map((picture) => picture[row]).join('  ')}`);
}

function listDoors({ doors, held }: View): string[] {
  const cells = doors.map((door) => {
    const face = door.prize ? 'PRIZE' : door.open ? '---' : `[${door.number}]`;
    return paint(styleOf(door, held), alignRight(face, 5) + (door.number === held ? '*' : ' '));
  });
  return Array.from({ length: Math.ceil(cells.length / DOORS_A_ROW) }, (_, row) =>
    cells.slice(row * DOORS_A_ROW, (row + 1) * DOORS_A_ROW).join(''),
  );
}

function styleOf({ number, open, prize }: Door, held: number | null): Style {
  if (prize) return 'green';
  if (number === held) return 'yellow';
  return open ? 'dim' : 'cyan';
}
