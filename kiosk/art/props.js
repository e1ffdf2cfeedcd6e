// The things that stand on the starter map, as SVG. One unit is one square.

let seed = 7;
/** Seeded, so that the map comes out the same every time. */
export const random = (from = 0, to = 1) => from + ((seed = (seed * 16807) % 2147483647) / 2147483647) * (to - from);
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join('');
export const rect = (x, y, w, h, fill, more = '') =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" fill="${fill}" ${more}/>`;
export const disc = (x, y, r, fill, more = '') => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" ${more}/>`;
export const line = (d, colour, width, more = '') =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" ${more}/>`;
export const at = (x, y, body, turn = 0) => `<g transform="translate(${x} ${y}) rotate(${turn})">${body}</g>`;

const INK = 'stroke="#1b140e" stroke-width=".025"';
const wood = () => `hsl(${random(24, 30)},${random(38, 46)}%,${random(27, 35)}%)`;
export const stone = (light) => `hsl(${random(28, 44)},${random(8, 15)}%,${light + random(-4, 4)}%)`;

export const planks = (w, h, count) =>
  times(count, (i) => rect(-w / 2, -h / 2 + (i * h) / count, w, h / count, wood(), INK));

export const crate = () =>
  planks(0.72, 0.72, 4) +
  line('M-.31-.31h.62v.62h-.62zl.62.62', '#1b140e', 0.12) +
  line('M-.31-.31h.62v.62h-.62zl.62.62', '#8a6238', 0.08);

export const barrel = () =>
  disc(0, 0, 0.36, wood(), INK) +
  disc(0, 0, 0.29, wood(), 'stroke="#34302e" stroke-width=".05"') +
  line('M-.13-.25v.5M0-.28v.56M.13-.25v.5', '#2b1d10', 0.015);

export const door = () =>
  planks(1, 0.2, 2) +
  rect(-0.34, -0.11, 0.08, 0.22, '#33302f') +
  rect(0.26, -0.11, 0.08, 0.22, '#33302f') +
  disc(0, 0, 0.05, '#d9ae54', INK);

export const pillar = () =>
  rect(-0.42, -0.42, 0.84, 0.84, stone(42), `rx=".05" ${INK}`) +
  disc(0, 0, 0.34, 'url(#dome)', INK) +
  disc(0, 0, 0.29, 'none', 'stroke="#0005" stroke-width=".06" stroke-dasharray=".04 .074"');

export const flame = () =>
  disc(0, 0, 0.17, '#e8641c') + disc(0.01, -0.01, 0.12, '#ffb43c') + disc(0, 0, 0.06, '#fff6cf');

export const brazier = () =>
  line('M-.3-.3l.6.6M.3-.3l-.6.6', '#1d1a18', 0.09) +
  disc(0, 0, 0.28, '#4a1c0c', 'stroke="#2b2826" stroke-width=".08"') +
  flame();

export const candle = () =>
  disc(0, 0, random(0.08, 0.12), '#d9cba3') + disc(0, 0, 0.055, '#f4ebd0', INK) + disc(0, 0, 0.025, '#ffb43c');

export const tomb = () =>
  `<path d="M-.22-.8h.44l.17.4-.13 1.2h-.52l-.13-1.2z" fill="${stone(58)}" ${INK}/>` +
  disc(0, -0.5, 0.11, '#0002', INK) +
  line('M0-.3v.9M-.16-.14h.32', '#3b352e', 0.045);

export const bedroll = (colour) =>
  rect(-0.3, -0.7, 0.6, 1.4, colour, `rx=".12" ${INK}`) +
  rect(-0.24, -0.64, 0.48, 0.28, '#c9bb9a', `rx=".1" ${INK}`) +
  line('M-.3-.2q.3.12.6 0M-.2.2q.2.1.4.3', '#0004', 0.03);

export const chest = () =>
  planks(0.8, 0.52, 3) +
  rect(-0.28, -0.26, 0.08, 0.52, '#b98f3a', INK) +
  rect(0.2, -0.26, 0.08, 0.52, '#b98f3a', INK) +
  rect(-0.06, 0.2, 0.12, 0.1, '#f0cf85', INK);

export const rug = (w, h) =>
  rect(-w / 2, -h / 2, w, h, '#6e211f') +
  rect(
    0.14 - w / 2,
    0.14 - h / 2,
    w - 0.28,
    h - 0.28,
    'none',
    'stroke="#c29a4a" stroke-width=".07" stroke-dasharray=".16 .05"',
  ) +
  line(`M0 ${0.4 - h / 2}L${w / 2 - 0.4} 0 0 ${h / 2 - 0.4} ${0.4 - w / 2} 0z`, '#c29a4a', 0.04) +
  disc(0, 0, 0.18, '#c29a4a');

export const cistern = () =>
  disc(0, 0, 1.72, 'url(#water)', `stroke="#1b140e" stroke-width=".4"`) +
  disc(0, 0, 1.72, 'none', `stroke="${stone(56)}" stroke-width=".33" stroke-dasharray=".645 .03"`) +
  times(4, (i) =>
    disc(
      0,
      0,
      0.5 + i * 0.26,
      'none',
      `stroke="#c9fff2" opacity="${0.4 - i * 0.08}" stroke-width=".025" stroke-dasharray="${random(0.5, 1.4)} .3"`,
    ),
  ) +
  disc(0, 0, 0.26, 'url(#dome)', INK);

export const sigil = () =>
  disc(0, 0, 2, '#0003', 'stroke="#d9ae54" stroke-width=".05"') +
  disc(0, 0, 1.65, 'none', 'stroke="#d9ae54" stroke-width=".03"') +
  times(12, (i) => at(0, 0, line('M-.3-.62L0-1.62.3-.62M-.08-1.74l.08-.18.08.18', '#d9ae54', 0.03), i * 30)) +
  disc(0, 0, 0.68, 'none', 'stroke="#d9ae54" stroke-width=".05"');

export const web = () =>
  times(6, (i) =>
    at(
      0,
      0,
      line('M0 0h1.7', '#e8e4da', 0.014) +
        (i < 5
          ? times(5, (r) =>
              line(
                `M${0.3 * (r + 1)} 0q${-0.05 * (r + 1)} ${0.04 * (r + 1)} ${-0.015 * (r + 1)} ${0.093 * (r + 1)}`,
                '#e8e4da',
                0.01,
              ),
            )
          : ''),
      i * 18,
    ),
  );

export const scatter = (count, spread, draw) =>
  times(count, () =>
    at(random(-spread, spread) * random(0.3), random(-spread, spread) * random(0.3), draw(), random(0, 360)),
  );

export const pebble = () =>
  `<path d="M-.1-.05l.09-.06.11.05.01.1-.12.06-.08-.05z" transform="scale(${random(0.4, 1.7)})" fill="${stone(46)}" stroke="#1b140e" stroke-width=".015"/>`;
export const bone = () => line('M-.14 0h.28M-.15-.03v.06M.15-.03v.06', '#ddd3b8', 0.04, 'stroke-linecap="round"');
export const coin = () => disc(0, 0, 0.045, '#f0c24f', 'stroke="#7a5412" stroke-width=".012"');
