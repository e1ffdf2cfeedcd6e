import { circle, GOLD, INK, IRON, type Pen, type PropArt } from './pen';

function kerb(p: Pen, radius: number, width: number, blocks: number): void {
  const half = Math.PI / blocks;
  p.around(blocks, 0, () => {
    const block = new Path2D();
    block.arc(0, 0, radius, -half, half);
    block.arc(0, 0, radius - width, half, -half, true);
    block.closePath();
    p.solid(block, p.stone(60));
  });
}

function bone(p: Pen): void {
  p.rod('M-.14 0h.28M-.15-.025v.05M.15-.025v.05', '#e2d9c0', 0.032);
}

export const STONEWORK = {
  PILLAR: {
    name: 'Pillar',
    height: 2,
    draw(p) {
      p.box(0, 0, 0.86, 0.86, p.stone(46), 0.04);
      p.disc(0, 0, 0.39, p.stone(54));
      p.around(16, 0.31, () => p.flat(circle(0, 0, 0.035), '#0005'));
      p.dome(0, 0, 0.29, p.stone(64));
    },
  },
  ALTAR: {
    name: 'Altar',
    size: [2, 1],
    draw(p) {
      p.box(0, 0, 2, 1.2, p.stone(42));
      p.box(0, 0, 1.64, 0.8, p.stone(68));
      p.solid('M-.3-.46h.6v.92L0 .58-.3.46z', '#7a2422');
      p.line('M-.23-.44v.86L0 .51l.23-.09v-.86', GOLD, 0.02);
      p.dome(0, 0, 0.15, GOLD);
      p.flat(circle(0, 0, 0.09), '#3c0c10');
      for (const x of [-0.58, 0.58]) p.dome(x, 0, 0.08, '#f4ebd0');
    },
  },
  STATUE: {
    name: 'Statue',
    atWall: true,
    draw(p) {
      p.box(0, 0, 0.92, 0.92, p.stone(42), 0.1);
      p.solid('M-.3-.05q-.1-.3.3-.34.4.04.3.34z', p.stone(58), 0.04);
      p.line('M-.15-.15l-.04-.17M0-.15v-.22M.15-.15l.04-.17', '#0005', 0.015);
      p.rod('M-.27 0l.24.24M.27 0l-.24.24', p.stone(66), 0.1);
      p.rod('M0 .2v.3M-.11.3h.22', p.stone(74), 0.04);
      for (const x of [-0.24, 0.24]) p.dome(x, -0.04, 0.13, p.stone(68));
      p.dome(0, -0.02, 0.15, p.stone(74));
    },
  },
  TOMB: {
    name: 'Tomb',
    size: [1, 2],
    draw(p) {
      p.solid('M-.27-.86h.54l.19.43-.15 1.29h-.62l-.15-1.29z', p.stone(44));
      p.solid('M-.22-.8h.44l.17.38-.13 1.22h-.52l-.13-1.22z', p.stone(62), 0.04);
      p.solid('M-.2-.36q.2-.1.4 0L.13.66h-.26z', p.stone(68), 0.035, 0.014);
      p.dome(0, -0.52, 0.12, p.stone(70));
      p.line('M0-.26v.8M-.11-.12h.22', '#3b352e', 0.035);
    },
  },
  SIGIL: {
    name: 'Sigil',
    size: [4, 4],
    height: 0,
    draw(p) {
      p.flat(circle(0, 0, 2), p.radial(0, 0, 2, '#2a144020', '#1c0e2c70'));
      for (const radius of [2, 1.94, 1.62, 0.68, 0.6]) p.line(circle(0, 0, radius), GOLD, 0.03);
      p.around(12, 0, () => p.line('M-.3-.62L0-1.62.3-.62', GOLD, 0.028));
      p.around(30, 1.78, () =>
        p.times(3, () =>
          p.line(`M${p.random(-0.08, 0.08)}-.09L${p.random(-0.08, 0.08)} ${p.random(-0.02, 0.1)}`, '#f0cf85', 0.02),
        ),
      );
    },
  },
  FOUNTAIN: {
    name: 'Fountain',
    size: [4, 4],
    draw(p) {
      p.flat(circle(0, 0, 1.6), p.radial(0, 0, 1.6, '#6fd4c4', '#2b96a0', '#1b6c80', '#0e3444'));
      p.times(9, (i) =>
        p.at(
          0,
          0,
          () =>
            p.line(circle(0, 0, 0.55 + i * 0.11), `rgb(214 255 246 / ${0.5 - i * 0.045})`, 0.02, [
              p.random(0.3, 1),
              p.random(0.2, 0.6),
            ]),
          i * 70,
        ),
      );
      kerb(p, 1.88, 0.34, 18);
      p.disc(0, 0, 0.46, p.stone(60));
      p.disc(0, 0, 0.35, '#58bcb8');
      p.around(6, 0.4, () => p.line('M0 .12v-.3', '#e6fffab0', 0.05));
      p.dome(0, 0, 0.16, p.stone(68));
    },
  },
  WELL: {
    name: 'Well',
    draw(p) {
      p.flat(circle(0, 0, 0.5), p.radial(0, 0, 0.5, '#1c4a58', '#07131a', '#2c2a26'));
      kerb(p, 0.66, 0.22, 10);
      p.rod('M-.7 0h1.4v.18', p.wood(), 0.08);
      p.line('M-.14 0h.28', '#c9b27c', 0.13, [0.03, 0.012]);
    },
  },
  TRAPDOOR: {
    name: 'Trapdoor',
    height: 0,
    draw(p) {
      p.box(0, 0, 0.92, 0.92, p.wood(18));
      p.planks(0.78, 0.78, 4);
      for (const x of [-0.24, 0.24]) p.box(x, -0.1, 0.07, 0.62, IRON);
      p.rod(circle(0, 0.22, 0.07), '#8d8f94', 0.02);
    },
  },
  SPIRAL_STAIRS: {
    name: 'Spiral stairs',
    size: [2, 2],
    height: 0,
    draw(p) {
      p.disc(0, 0, 0.98, '#0d0b09');
      p.times(11, (i) =>
        p.at(0, 0, () => p.solid('M0 0L0-.86A.86.86 0 0 1 .48-.71z', p.stone(12 + i * 5)), i * 30 + 180),
      );
      kerb(p, 0.98, 0.13, 14);
      p.dome(0, 0, 0.14, p.stone());
    },
  },
  BONES: {
    name: 'Bones',
    height: 0,
    draw(p) {
      p.scatter(6, 0.42, () => bone(p));
      p.at(
        0.05,
        0,
        () => {
          p.solid('M-.07.16v-.06c-.16-.12-.07-.28.07-.28s.23.16.07.28v.06z', '#ece4cc', 0.025, 0.018);
          for (const x of [-0.052, 0.052]) p.flat(circle(x, 0.01, 0.036), INK);
        },
        p.random(0, 360),
      );
    },
  },
  RUBBLE: { name: 'Rubble', draw: (p) => p.scatter(16, 0.46, (i) => p.boulder(0.04 + i * 0.008 * p.random(0.5, 1.2))) },
  WEB: {
    name: 'Web',
    atWall: true,
    height: 0,
    draw: (p) =>
      p.at(-0.5, -0.5, () =>
        p.times(6, (i) =>
          p.at(
            0,
            0,
            () => {
              p.line('M0 0h1.35', '#eeeae0c0', 0.014);
              if (i < 5)
                p.times(5, (ring) => {
                  const r = ring + 1;
                  p.line(`M${0.24 * r} 0q${-0.04 * r} ${0.03 * r} ${-0.012 * r} ${0.074 * r}`, '#eeeae0a0', 0.011);
                });
            },
            i * 18,
          ),
        ),
      ),
  },
} satisfies Record<string, PropArt>;
