import { circle, IRON, rectangle, type Pen, type PropArt } from './pen';

function embers(p: Pen, radius: number): void {
  p.flat(circle(0, 0, radius), p.radial(0, 0, radius, '#c4461a', '#4a1c0c', '#221a16'));
  p.around(5, 0, () => p.rod(`M0 ${-radius * 0.2}V${-radius * 0.85}`, '#4b2e1a', radius / 4), 12);
  p.flame(radius * 0.66);
}

export const LIGHTS = {
  TORCH: {
    name: 'Torch',
    atWall: true,
    draw(p) {
      p.box(0, -0.47, 0.3, 0.07, IRON);
      p.rod('M0-.46V-.2', p.wood(), 0.08);
      p.disc(0, -0.17, 0.11, IRON);
      p.at(0, -0.16, () => p.flame(0.15));
    },
  },
  BRAZIER: {
    name: 'Brazier',
    draw(p) {
      p.around(4, 0, () => p.rod('M0-.2V-.42', IRON, 0.07), 45);
      p.disc(0, 0, 0.33, '#6b5436');
      embers(p, 0.26);
    },
  },
  CAMPFIRE: {
    name: 'Campfire',
    draw(p) {
      p.flat(circle(0, 0, 0.75), p.radial(0, 0, 0.75, '#1a120c', '#1a120cc0', '#1a120c00'));
      p.around(10, 0.44, () => p.boulder(0.15));
      embers(p, 0.36);
    },
  },
  HEARTH: {
    name: 'Hearth',
    size: [2, 1],
    atWall: true,
    draw(p) {
      p.box(0, 0, 1.7, 0.96, p.stone(40));
      p.flat(rectangle(0, -0.06, 1.2, 0.7), '#1d1612');
      p.times(5, (i) => p.box(i * 0.34 - 0.68, -0.39, 0.34, 0.22, p.stone()));
      p.times(4, (i) => p.box(i % 2 ? 0.72 : -0.72, i < 2 ? -0.12 : 0.2, 0.28, 0.32, p.stone()));
      p.at(0, 0.02, () => embers(p, 0.34));
    },
  },
  CANDLES: { name: 'Candles', draw: (p) => p.scatter(5, 0.3, () => p.candle(0, 0)) },
  LANTERN: {
    name: 'Lantern',
    draw(p) {
      p.flat(circle(0, 0, 0.5), p.radial(0, 0, 0.5, '#ffc860b0', '#ffc86000'));
      p.disc(0, 0, 0.21, '#ffdf8e');
      p.around(6, 0, () => p.line('M0 0V-.21', '#3a2c1a', 0.035));
      p.dome(0, 0, 0.11, '#a9823a');
    },
  },
  CRYSTALS: {
    name: 'Crystals',
    draw(p) {
      p.flat(circle(0, 0, 0.75), p.radial(0, 0, 0.75, '#7fd8ffa0', '#7fd8ff00'));
      p.boulder(0.3, 34);
      p.times(9, (i) =>
        p.at(
          0,
          0,
          () => {
            const hue = p.random(190, 250);
            p.flat('M0 0l-.09-.1-.02-.28L0-.52z', `hsl(${hue} 85% 80%)`);
            p.flat('M0 0l.09-.1.02-.28L0-.52z', `hsl(${hue} 65% 56%)`);
            p.line('M0 0l-.09-.1-.02-.28L0-.52l.11.14-.02.28z', '#18224a', 0.018);
          },
          i * 137,
          1 - i * 0.06,
        ),
      );
    },
  },
} satisfies Record<string, PropArt>;
