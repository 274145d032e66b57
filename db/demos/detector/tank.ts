/** A cylinder of water centred on the origin, with z pointing up. Lengths are in metres. */
const RADIUS = 4;
const HALF_HEIGHT = 4;
const BARREL = { rings: 8, columns: 24 };
const CAP_RINGS = 3;

export type Point = [x: number, y: number, z: number];

export interface Pmt {
  id: number;
  zone: 'top' | 'barrel' | 'bottom';
  position: Point;
  /** The unit vector along which it looks. */
  facing: Point;
}

const circle = (count: number): [number, number][] =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [Math.cos(angle), Math.sin(angle)];
  });

export function layOutPmts(): Pmt[] {
  const pmts: Pmt[] = [];
  const add = (zone: Pmt['zone'], position: Point, facing: Point) =>
    pmts.push({ id: pmts.length + 1, zone, position, facing });
  const cap = (zone: Pmt['zone'], side: 1 | -1) => {
    for (let ring = 0; ring <= CAP_RINGS; ring++) {
      const radius = (RADIUS * ring) / (CAP_RINGS + 0.5);
      for (const [x, y] of circle(Math.max(1, ring * 7))) {
        add(zone, [radius * x, radius * y, side * HALF_HEIGHT], [0, 0, -side]);
      }
    }
  };
  cap('top', 1);
  for (let ring = 0; ring < BARREL.rings; ring++) {
    const z = HALF_HEIGHT * (1 - (2 * ring + 1) / BARREL.rings);
    for (const [x, y] of circle(BARREL.columns))
      add('barrel', [RADIUS * x, RADIUS * y, z], [-x, -y, 0]);
  }
  cap('bottom', -1);
  return pmts;
}
