import { circle, INK, IRON, polygon, rectangle, type Pen, type PropArt } from './pen';

/** Clumps from the rim to the crown, each lighter than the last, with leaves on their lit side. */
function foliage(p: Pen, radius: number, hue: number): void {
  const clumps = Math.round(8 + radius * 20);
  p.flat(polygon(p.blob(radius * 0.72, 14, 0.1)), `hsl(${hue + 20} 40% 13%)`);
  p.times(clumps, (i) => {
    const lobe = 1 + 0.13 * Math.sin(i * 2.4 * 3 + hue) + 0.09 * Math.sin(i * 2.4 * 5 + hue * 2);
    const out = Math.sqrt(1 - i / clumps) * radius * 0.74 * lobe * p.random(0.9, 1.08);
    const [x, y] = [Math.cos(i * 2.4) * out, Math.sin(i * 2.4) * out];
    const light = 22 + (i / clumps) * 13 - ((x + y) / radius) * 6 + p.random(-3, 3);
    const size = (0.11 + radius * 0.2) * p.random(0.7, 1.25);
    p.at(x, y, () => {
      const rim = p.blob(size, 11, 0.22);
      const scallops = new Path2D();
      rim.forEach(([rx, ry]) => scallops.addPath(circle(rx * 0.8, ry * 0.8, size * 0.3)));
      scallops.addPath(circle(0, 0, size * 0.8));
      p.at(0.03, 0.045, () => p.flat(scallops, '#06140a60'));
      p.line(scallops, `hsl(${hue + 20} 45% ${light * 0.45}%)`, 0.03);
      p.flat(
        scallops,
        p.radial(
          -size * 0.4,
          -size * 0.4,
          size * 1.6,
          `hsl(${hue - 12} 46% ${light + 10}%)`,
          `hsl(${hue + 10} 42% ${light - 4}%)`,
        ),
      );
      p.at(-size * 0.15, -size * 0.15, () =>
        p.scatter(9, size * 0.65, () =>
          p.flat('M-.05 0q.05-.045.1 0-.05.045-.1 0', `hsl(${hue - 20} 52% ${light + p.random(12, 22)}%)`),
        ),
      );
    });
  });
}

function branch(p: Pen, length: number, width: number, pass: number, seed: number): void {
  p.line(`M0 0q${length * 0.15} ${-length / 2} 0 ${-length}`, pass ? '#65523f' : INK, width + (pass ? 0 : 0.035));
  if (width > 0.035)
    for (const side of [-1, 1])
      p.at(
        0,
        -length,
        () => branch(p, length * 0.7, width * 0.58, pass, seed * 7 + side),
        side * (18 + ((seed * 13 + side * 5 + 40) % 22)),
      );
}

function rings(p: Pen, radius: number): void {
  p.disc(0, 0, radius, '#c9a368');
  p.times(3, (i) => p.line(circle(0.01, 0, (radius * (i + 1)) / 4), '#7a562c', 0.012));
}

export const OUTDOORS = {
  TREE: { name: 'Tree', size: [3, 3], height: 2, draw: (p) => foliage(p, 1.45, p.random(78, 118)) },
  PINE: {
    name: 'Pine',
    size: [3, 3],
    height: 2,
    draw: (p) =>
      p.times(6, (tier) => {
        const needles = polygon(
          p.blob(1.3 - tier * 0.21, 64 - tier * 8, 0.24).map(([x, y], i) => (i % 2 ? [x * 0.84, y * 0.84] : [x, y])),
        );
        p.at(0.04, 0.06, () => p.flat(needles, '#04120c70'));
        p.solid(needles, `hsl(${156 - tier * 7} 34% ${18 + tier * 4.5}%)`, 0.03, 0.008);
      }),
  },
  DEAD_TREE: {
    name: 'Dead tree',
    size: [3, 3],
    height: 2,
    draw(p) {
      const start = p.random(0, 90);
      p.times(2, (pass) => p.around(5, 0, (i) => branch(p, 0.45 + (i % 3) * 0.06, 0.16, pass, i + 1), start));
      p.dome(0, 0, 0.19, '#65523f');
    },
  },
  BUSH: {
    name: 'Bush',
    draw(p) {
      foliage(p, 0.5, p.random(80, 110));
      p.scatter(7, 0.36, () => p.flat(circle(0, 0, 0.025), '#d8453c'));
    },
  },
  FLOWERS: {
    name: 'Flowers',
    height: 0,
    draw(p) {
      const colour = ['#f4efe0', '#f2c94c', '#c99bf0'][Math.floor(p.random(0, 3))] as string;
      p.scatter(11, 0.5, () => {
        p.flat('M0 0q.1-.06.16.02Q.08.08 0 0', '#35622c');
        p.around(5, 0.035, () => p.flat(circle(0, 0, 0.026), colour));
        p.flat(circle(0, 0, 0.018), '#c9781e');
      });
    },
  },
  MUSHROOMS: {
    name: 'Mushrooms',
    draw(p) {
      const hue = [8, 275, 32][Math.floor(p.random(0, 3))];
      p.scatter(7, 0.42, (i) => {
        const radius = 0.06 + i * 0.022;
        p.dome(0, 0, radius, `hsl(${hue} 52% 52%)`);
        p.scatter(5, radius * 0.7, () => p.flat(circle(0, 0, radius / 8), '#f4ebd0'));
      });
    },
  },
  ROCK: {
    name: 'Rock',
    draw(p) {
      p.scatter(4, 0.52, () => p.boulder(p.random(0.07, 0.16)));
      p.boulder(0.48, 54);
    },
  },
  STALAGMITE: {
    name: 'Stalagmite',
    height: 2,
    draw: (p) =>
      p.times(5, (i) =>
        p.at(-i * 0.015, -i * 0.02, () =>
          p.solid(polygon(p.blob(0.48 - i * 0.098, 12, 0.2)), p.stone(38 + i * 8), 0.04, i ? 0.01 : 0.024),
        ),
      ),
  },
  LOG: {
    name: 'Log',
    size: [2, 1],
    draw(p) {
      p.rod('M.2 0l.2-.34', '#5d4127', 0.09);
      p.solid('M-.88-.2q.9-.05 1.72.02v.37q-.8.05-1.72 0-.08-.2 0-.39z', '#5d4127', 0.07);
      p.times(12, () =>
        p.line(`M${p.random(-0.8, 0.4)} ${p.random(-0.15, 0.15)}h${p.random(0.15, 0.36)}`, '#24160a90', 0.014),
      );
      p.at(-0.3, -0.04, () => p.scatter(14, 0.14, () => p.flat(circle(0, 0, 0.045), '#648a38c0')));
      p.solid('M.84-.18q.14.18 0 .37-.12-.18 0-.37z', '#c9a368', 0.01);
    },
  },
  STUMP: {
    name: 'Stump',
    draw(p) {
      p.solid(
        polygon(p.blob(0.48, 12, 0.15).map(([x, y], i) => (i % 2 ? [x * 0.66, y * 0.66] : [x, y]))),
        '#5d4127',
        0.04,
      );
      rings(p, 0.24);
    },
  },
  TENT: {
    name: 'Tent',
    size: [2, 2],
    draw(p) {
      p.around(
        4,
        0,
        () => {
          p.line('M0-1.1v-.34', '#d8c9a0', 0.018);
          p.disc(0, -1.44, 0.035, p.wood());
        },
        45,
      );
      p.solid('M-.7.8L0 1.05.7.8z', '#2a1e14');
      p.solid('M0-.95L-.82-.86q.08.86 0 1.72L0 .9z', '#dccba0', 0.05);
      p.solid('M0-.95L.82-.86q-.08.86 0 1.72L0 .9z', '#a8956c', 0.05);
      for (const y of [-0.45, 0, 0.45])
        p.line(`M-.77 ${y}Q-.4 ${y + 0.06} 0 ${y}Q.4 ${y + 0.06} .77 ${y}`, '#7c2d2a90', 0.09);
      p.rod('M0-1v1.96', p.wood(), 0.045);
    },
  },
  CART: {
    name: 'Cart',
    size: [3, 1],
    draw(p) {
      for (const y of [-1, 1]) {
        p.box(-0.4, y * 0.58, 0.9, 0.12, IRON, 0.05);
        p.rod(`M.4 ${y * 0.36}L1.42 ${y * 0.26}`, p.wood(), 0.06);
      }
      p.at(-0.4, 0, () => {
        p.planks(1.8, 0.96, 5);
        p.rod(rectangle(0, 0, 1.76, 0.92), p.wood(27), 0.07);
        p.at(-0.4, 0.05, () => p.planks(0.52, 0.52, 3, 48), 12);
        p.dome(0.35, -0.08, 0.26, '#b39a6c');
      });
    },
  },
  HAY: {
    name: 'Hay',
    draw(p) {
      p.flat(polygon(p.blob(0.46, 12, 0.2)), '#8c6e2c');
      p.scatter(240, 0.46, (i) => p.line('M-.11 0q.11-.03.22 0', `hsl(44 62% ${p.random(34, 52) + i / 12}%)`, 0.016));
    },
  },
  BOAT: {
    name: 'Boat',
    size: [3, 1],
    draw(p) {
      const hull = 'M-1.25-.34Q.5-.8 1.4 0 .5.8-1.25.34z';
      p.canvas.save();
      p.canvas.clip(new Path2D(hull));
      p.planks(3, 1.2, 8, 26);
      p.canvas.restore();
      for (const x of [-0.6, 0.3]) p.box(x, 0, 0.24, 0.94, p.wood(44));
      p.rod(hull, p.wood(40), 0.07);
      p.rod('M-.9.15L.55-.2', p.wood(54), 0.04);
      p.rod('M.55-.2l.25-.06', p.wood(54), 0.11);
    },
  },
  BRIDGE: {
    name: 'Bridge',
    size: [4, 2],
    draw(p) {
      p.at(0, 0, () => p.planks(1.7, 4, 15, 40), 90);
      for (const y of [-0.82, 0.82]) {
        p.rod(`M-1.9 ${y}h3.8`, p.wood(28), 0.09);
        p.times(4, (i) => p.at(i * 1.26 - 1.89, y, () => rings(p, 0.1)));
      }
    },
  },
} satisfies Record<string, PropArt>;
