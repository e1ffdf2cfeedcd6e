import { circle, GOLD, INK, IRON, rectangle, type Pen, type PropArt } from './pen';

const LINEN = '#e2d6b8';
const CLOTHS = ['#7c2d2a', '#3f5a78', '#4f6638', '#63456e'];
const cloth = (p: Pen): string => CLOTHS[Math.floor(p.random(0, CLOTHS.length))] as string;

function plate(p: Pen, x: number, y: number): void {
  p.disc(x, y, 0.13, '#c9c6bc');
  p.dome(x, y, 0.07, '#b9793a');
  p.disc(x + 0.22, y + 0.03, 0.055, '#8d8f94');
  p.flat(circle(x + 0.22, y + 0.03, 0.03), '#4a1416');
}

function roundTop(p: Pen, radius: number, boards: number): void {
  p.canvas.save();
  p.canvas.clip(circle(0, 0, radius));
  p.planks(radius * 2.1, radius * 2.1, boards);
  p.canvas.restore();
  p.solid(circle(0, 0, radius), '#0000');
}

function rug(p: Pen, width: number, height: number, ground: string): void {
  for (const side of [-1, 1]) p.line(`M${(side * width) / 2} ${-height / 2}v${height}`, '#d8c9a0', 0.2, [0.025, 0.035]);
  p.solid(rectangle(0, 0, width, height), ground, 0.015, 0.015);
  p.line(rectangle(0, 0, width - 0.34, height - 0.34), '#1c2236', 0.2);
  p.line(rectangle(0, 0, width - 0.34, height - 0.34), '#c29a4a', 0.07, [0.07, 0.09]);
  for (const inset of [0.12, 0.56]) p.line(rectangle(0, 0, width - inset, height - inset), '#c29a4a', 0.025);
  const [x, y] = [width / 2 - 0.38, height / 2 - 0.34];
  ['#c29a4a', '#1c2236', ground, '#c29a4a', ground].forEach((colour, i) => {
    const part = [1, 0.93, 0.66, 0.4, 0.3][i] as number;
    p.flat(`M0 ${-y * part}L${x * part} 0 0 ${y * part} ${-x * part} 0z`, colour);
  });
  p.times(4, (i) =>
    p.at(i % 2 ? x * 0.8 : -x * 0.8, i < 2 ? y * 0.72 : -y * 0.72, () =>
      p.around(6, height / 34, () => p.flat(circle(0, 0, height / 70), '#c29a4a')),
    ),
  );
}

function sack(p: Pen): void {
  p.solid(
    'M-.06-.2c-.3.1-.26.48.06.48s.36-.38.06-.48l.06-.12q-.12.04-.24 0z',
    `hsl(38 30% ${p.random(50, 62)}%)`,
    0.05,
  );
  p.line('M-.07-.2h.14', '#4b2e1a', 0.035);
  p.line('M-.03-.16l-.06.16M.04-.16l.05.13', '#0005', 0.012);
}

function urn(p: Pen, x: number, y: number, radius: number): void {
  p.dome(x, y, radius, `hsl(${p.random(14, 26)} 48% 46%)`);
  p.line(circle(x, y, radius * 0.76), '#2a160890', 0.025, [0.04, 0.03]);
  p.disc(x, y, radius * 0.5, '#c48a5c');
  p.flat(circle(x, y, radius * 0.33), '#1d120a');
}

export const FURNITURE = {
  TABLE: {
    name: 'Table',
    size: [2, 1],
    draw(p) {
      p.times(4, (i) => p.disc(i % 2 ? 0.5 : -0.5, i < 2 ? 0.56 : -0.56, 0.19, p.wood(30)));
      p.planks(2, 0.96, 4, 41);
      plate(p, -0.62, -0.2);
      plate(p, 0.42, 0.2);
      p.disc(-0.02, -0.02, 0.15, p.wood(26));
      p.scatter(3, 0.08, () => p.dome(0, 0, 0.055, '#b8392e'));
    },
  },
  ROUND_TABLE: {
    name: 'Round table',
    draw(p) {
      p.around(3, 0.6, () => p.disc(0, 0, 0.17, p.wood(30)), 20);
      roundTop(p, 0.52, 5);
      plate(p, -0.14, 0.06);
    },
  },
  DESK: {
    name: 'Desk',
    size: [2, 1],
    draw(p) {
      p.planks(1.7, 0.8, 3, 27);
      p.box(0, 0, 1.1, 0.56, '#33503c');
      p.at(-0.55, -0.05, () => p.box(0, 0, 0.3, 0.4, LINEN), -14);
      p.box(0.02, 0.02, 0.58, 0.4, '#6e211f');
      for (const x of [-0.11, 0.15]) {
        p.box(x, 0.02, 0.26, 0.35, '#f0e6cc');
        p.times(5, (i) => p.line(`M${x - 0.08} ${i * 0.055 - 0.09}h.16`, '#0006', 0.012));
      }
      p.dome(0.64, -0.2, 0.06, '#223');
      p.rod('M.64-.2q.1.14.08.36', '#f4f0e6', 0.035);
    },
  },
  CHAIR: {
    name: 'Chair',
    draw(p) {
      p.planks(0.5, 0.5, 3);
      p.box(0, 0.03, 0.36, 0.34, cloth(p), 0.08);
      p.rod('M-.26-.2q.26-.14.52 0', p.wood(28), 0.08);
    },
  },
  STOOL: { name: 'Stool', draw: (p) => roundTop(p, 0.22, 3) },
  BENCH: {
    name: 'Bench',
    size: [2, 1],
    atWall: true,
    draw(p) {
      p.at(0, -0.15, () => p.planks(1.8, 0.44, 2));
      p.box(0, -0.38, 1.86, 0.11, p.wood(27));
    },
  },
  THRONE: {
    name: 'Throne',
    atWall: true,
    draw(p) {
      p.box(0, 0.04, 1.06, 1.06, p.stone(44));
      p.box(0, 0.04, 0.58, 0.62, '#8e2424', 0.08);
      for (const x of [-0.33, 0.33]) {
        p.box(x, 0, 0.13, 0.66, GOLD, 0.05);
        p.dome(x, 0.32, 0.085, GOLD);
      }
      p.solid('M-.42-.2v-.2l.14.06.12-.1L0-.52l.16.08.12.1.14-.06v.2z', GOLD);
      p.dome(0, -0.35, 0.06, '#2d8fb0');
    },
  },
  BED: {
    name: 'Bed',
    size: [1, 2],
    draw(p) {
      p.box(0, 0, 0.94, 1.86, p.wood(28));
      p.box(0, 0, 0.8, 1.7, LINEN, 0.06);
      p.solid(rectangle(0, -0.62, 0.58, 0.32, 0.12), '#f4ecd8', 0.05);
      p.solid('M-.44-.3q.44-.08.88 0l.01 1.12q-.45.05-.9 0z', cloth(p), 0.05);
      p.solid('M-.44-.3q.44-.08.88 0v.2q-.44-.1-.88.02z', LINEN);
      p.line('M-.3.15q.25.12.55.05M-.2.5q.2.02.45.15', '#0004', 0.025);
      p.times(4, (i) => p.dome(i % 2 ? 0.43 : -0.43, i < 2 ? 0.89 : -0.89, 0.075, p.wood(30)));
    },
  },
  BEDROLL: {
    name: 'Bedroll',
    size: [1, 2],
    draw(p) {
      p.solid(rectangle(0, 0, 0.64, 1.46, 0.14), cloth(p), 0.05);
      p.solid(rectangle(0, -0.52, 0.5, 0.28, 0.11), '#c9bb9a', 0.04);
      p.line('M-.3-.2q.3.12.6 0M-.2.2q.2.1.4.3', '#0005', 0.03);
    },
  },
  BOOKSHELF: {
    name: 'Bookshelf',
    size: [2, 1],
    atWall: true,
    draw(p) {
      p.box(0, -0.25, 1.9, 0.5, p.wood(20));
      p.times(17, (i) =>
        p.box(
          i * 0.1 - 0.8,
          -0.22 - p.random(0, 0.05),
          0.095,
          0.36,
          `hsl(${[4, 32, 130, 215, 40][Math.floor(p.random(0, 5))]} 40% ${p.random(28, 46)}%)`,
          0.01,
        ),
      );
      p.at(0, -0.4, () => p.planks(1.9, 0.2, 1, 30));
    },
  },
  RUG: { name: 'Carpet', size: [4, 3], height: 0, draw: (p) => rug(p, 3.7, 2.6, '#7a2422') },
  SMALL_RUG: { name: 'Rug', size: [2, 2], height: 0, draw: (p) => rug(p, 2.2, 1.6, cloth(p)) },
  BARREL: {
    name: 'Barrel',
    draw(p) {
      p.dome(0, 0, 0.39, p.wood());
      p.around(14, 0, () => p.line('M0-.3V-.39', INK, 0.012));
      roundTop(p, 0.29, 4);
      p.rod(circle(0, 0, 0.3), IRON, 0.03);
      p.disc(0.1, 0.08, 0.04, p.wood(22));
    },
  },
  CRATE: {
    name: 'Crate',
    draw(p) {
      p.planks(0.76, 0.76, 4, 33);
      p.at(0, 0, () => p.box(0, 0, 0.95, 0.11, p.wood(44)), 45);
      p.around(4, 0.33, () => p.box(0, 0, 0.77, 0.11, p.wood(44)));
      p.around(4, 0.465, () => p.flat(circle(0, 0, 0.018), INK), 45);
    },
  },
  CHEST: {
    name: 'Chest',
    atWall: true,
    draw(p) {
      p.planks(0.82, 0.54, 4, 30);
      p.flat(rectangle(0, -0.08, 0.8, 0.14), '#fff2');
      for (const x of [-0.28, 0.28]) p.box(x, 0, 0.09, 0.57, '#b98f3a');
      p.box(0, 0.26, 0.15, 0.13, '#f0cf85');
    },
  },
  SACKS: { name: 'Sacks', draw: (p) => p.around(3, 0.2, () => p.at(0, 0, () => sack(p), p.random(-50, 50), 0.9)) },
  URNS: {
    name: 'Urns',
    draw(p) {
      urn(p, 0.2, 0.2, 0.17);
      urn(p, -0.2, 0.24, 0.14);
      urn(p, -0.04, -0.14, 0.26);
    },
  },
  COINS: {
    name: 'Coins',
    height: 0,
    draw(p) {
      p.scatter(90, 0.52, () => p.solid(circle(0, 0, 0.045), `hsl(44 82% ${p.random(48, 68)}%)`, 0.012, 0.007));
      p.scatter(4, 0.34, (i) =>
        p.solid('M0-.07l.06.04v.06L0 .07-.06.03v-.06z', i % 2 ? '#d2304a' : '#2fae8a', 0.02, 0.012),
      );
    },
  },
  WEAPON_RACK: {
    name: 'Weapon rack',
    size: [2, 1],
    atWall: true,
    draw(p) {
      for (const y of [-0.4, -0.12]) p.box(0, y, 1.7, 0.1, p.wood(28));
      p.times(4, (i) =>
        p.at(i * 0.26 - 0.68, -0.12, () => {
          p.rod('M0-.33V.1', p.wood(44), 0.035);
          p.solid(
            i % 2 ? 'M-.035-.15v.46L0 .4l.035-.09v-.46z' : 'M0 .06l.07.12L0 .42-.07.18z',
            '#c5cad2',
            0.015,
            0.015,
          );
          if (i % 2) p.rod('M-.09-.16h.18', GOLD, 0.03);
        }),
      );
      p.dome(0.52, -0.14, 0.28, cloth(p));
      p.rod(circle(0.52, -0.14, 0.26), '#8d8f94', 0.025);
      p.dome(0.52, -0.14, 0.08, '#aeb2b8');
    },
  },
  ANVIL: {
    name: 'Anvil',
    draw(p) {
      p.disc(0, 0, 0.36, p.wood());
      p.solid('M-.36-.14h.5q.24.03.38.14Q.38.11.14.14h-.5z', '#6a6e78', 0.04);
      p.rod('M-.1.2l.26.2', p.wood(48), 0.035);
      p.at(-0.12, 0.19, () => p.box(0, 0, 0.08, 0.17, IRON), 38);
    },
  },
  CAULDRON: {
    name: 'Cauldron',
    draw(p) {
      p.around(2, 0.45, () => p.rod(circle(0, 0, 0.07), IRON, 0.025), 90);
      p.dome(0, 0, 0.44, '#34353a');
      p.disc(0, 0, 0.33, p.radial(0, 0, 0.33, '#a4c94a', '#41682a'));
      p.scatter(6, 0.24, () => p.line(circle(0, 0, p.random(0.02, 0.05)), '#e4f7a8', 0.012));
    },
  },
  CAGE: {
    name: 'Cage',
    draw(p) {
      p.box(0, 0, 0.86, 0.86, '#2c241b');
      p.scatter(30, 0.32, () => p.line('M-.08 0h.16', '#a98a48', 0.012));
      p.times(5, (i) => p.rod(`M${i * 0.145 - 0.29}-.42v.84`, '#6b625c', 0.025));
      p.rod('M-.42-.42h.84v.84h-.84zM-.42 0h.84', '#5c524c', 0.045);
    },
  },
} satisfies Record<string, PropArt>;
