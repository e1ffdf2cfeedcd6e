// Draws the starter adventure's map:
//   node kiosk/art/starter-map.js > map.svg && vips copy map.svg 'seeds/adventure/map.webp[Q=80,strip]'
import * as p from './props.js';

const { at, disc, line, random, rect, times } = p;
const [COLS, ROWS, PIXELS] = [28, 18, 96];

// Left, top, width and height: the rooms, and then the passages.
const FLOORS = [
  [2, 11, 7, 5],
  [2, 2, 7, 6],
  [12, 2, 7, 3],
  [12, 7, 8, 9],
  [22, 12, 4, 4],
  [3, 16, 2, 2],
  [5, 8, 1, 3],
  [9, 13, 3, 1],
  [9, 3, 3, 1],
  [15, 5, 1, 2],
  [20, 9, 5, 1],
  [23, 7, 2, 2],
  [20, 14, 2, 1],
];
const FIRES = [
  [2.6, 11.6],
  [8.4, 11.6],
  [8.4, 7.4],
  [12.6, 7.6],
  [19.4, 7.6],
  [12.6, 15.4],
  [19.4, 15.4],
  [25.4, 12.6],
];
const outline =
  FLOORS.map(([x, y, w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`).join('') + 'M21 5a3 3 0 0 1 6 0a3 3 0 0 1-6 0z';

function flagstone(x, y) {
  const cuts = [
    [[0, 0, 1, 1]],
    [
      [0, 0, 1, 0.5],
      [0, 0.5, 1, 0.5],
    ],
    [
      [0, 0, 0.5, 1],
      [0.5, 0, 0.5, 0.5],
      [0.5, 0.5, 0.5, 0.5],
    ],
  ];
  const stones = cuts[Math.floor(random() ** 2 * 3)].map(([left, top, w, h]) =>
    rect(left - 0.48, top - 0.48, w - 0.04, h - 0.04, p.stone(52), 'rx=".05" stroke="#fff2" stroke-width=".02"'),
  );
  const crack = random() < 0.18 ? line(`M-.48 ${random(-0.3, 0.3)}l.2.08.12-.12.2.16.1-.03`, '#2a231c', 0.016) : '';
  return at(x + 0.5, y + 0.5, stones.join('') + crack, 90 * Math.floor(random(0, 4)));
}

const glow = (id, colour, opacity) =>
  `<radialGradient id="${id}"><stop stop-color="${colour}" stop-opacity="${opacity}"/><stop offset=".4" stop-color="${colour}" stop-opacity="${opacity / 3}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`;

const noise = (id, frequency, matrix) =>
  `<filter id="${id}" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="5" seed="4"/><feColorMatrix values="${matrix}"/></filter>`;

const definitions = `
  <clipPath id="floor"><path d="${outline}"/></clipPath>
  <mask id="rock">${rect(0, 0, COLS, ROWS, '#fff')}<path d="${outline}"/></mask>
  <filter id="blur"><feGaussianBlur stdDeviation=".24"/></filter>
  <filter id="lift"><feGaussianBlur in="SourceAlpha" stdDeviation=".06"/><feOffset dx=".04" dy=".07"/><feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>
  <radialGradient id="dome" cx=".38" cy=".34"><stop stop-color="#c4bbaa"/><stop offset="1" stop-color="#6c6458"/></radialGradient>
  <radialGradient id="water"><stop stop-color="#4fc2b4"/><stop offset="1" stop-color="#113f4d"/></radialGradient>
  ${glow('fire', '#ffa63c', 0.6)}${glow('cold', '#5fd8d0', 0.36)}
  ${noise('grime', 3, '0 0 0 0 .02 0 0 0 0 .012 0 0 0 0 .005 .7 0 0 0 -.14')}
  ${noise('moss', 0.55, '0 0 0 0 .05 0 0 0 0 .1 0 0 0 0 .02 0 4 0 0 -2.25')}`;

const rock =
  rect(0, 0, COLS, ROWS, '#1d1916') +
  times(1100, () =>
    at(
      random(0, COLS),
      random(0, ROWS),
      `<path d="M-.5-.2l.4-.3.5.1.2.5-.4.4-.5-.1z" transform="scale(${random(0.5, 1.3)})" fill="${p.stone(15)}" stroke="#0e0c0a" stroke-width=".04"/>`,
      random(0, 360),
    ),
  );

const walls =
  line(outline, '#000', 1.5, 'filter="url(#blur)" opacity=".8"') +
  line(outline, '#14100c', 0.82) +
  line(outline, '#6f675c', 0.74, 'stroke-dasharray=".62 .04 .4 .04 .8 .04"') +
  line(outline, '#8a8173', 0.74, 'stroke-dasharray=".62 1.32 0 .66 .4 .88"') +
  line(outline, '#14100c', 0.08);

const floor =
  rect(0, 0, COLS, ROWS, '#2e2720') +
  times(COLS * ROWS, (i) => flagstone(i % COLS, Math.floor(i / COLS))) +
  times(6, (i) => rect(3, 16 + i / 3, 2, 1 / 3, p.stone(44 + i * 5), 'stroke="#1b140e" stroke-width=".05"')) +
  rect(0, 0, COLS, ROWS, '#000', 'filter="url(#moss)" opacity=".7"') +
  at(5.5, 13.5, p.rug(3.8, 2.6)) +
  at(24, 14, p.rug(2.2, 1.6)) +
  at(24, 5, p.sigil());

const each = (places, draw) => places.map(([x, y, turn]) => at(x, y, draw(), turn)).join('');
const props = [
  each(
    [
      [8.4, 15.4, 8],
      [7.6, 15.5, -6],
      [8.4, 2.6, 3],
      [22.6, 12.6, 12],
    ],
    p.crate,
  ),
  each(
    [
      [8.5, 14.6],
      [2.5, 14.6],
      [7.6, 2.5, 40],
      [2.5, 7.4, 70],
      [3.25, 7.5],
    ],
    p.barrel,
  ),
  each(
    [
      [9.15, 13.5, 90],
      [5.5, 10.85],
      [11.85, 3.5, 90],
      [15.5, 6.85],
      [20.15, 14.5, 90],
      [20.15, 9.5, 90],
    ],
    p.door,
  ),
  each(
    [
      [13.5, 9.5],
      [18.5, 9.5],
      [13.5, 13.5],
      [18.5, 13.5],
    ],
    p.pillar,
  ),
  each(
    [
      [13.5, 2.95],
      [14.83, 2.95],
      [16.17, 2.95],
      [17.5, 2.95, 9],
    ],
    p.tomb,
  ),
  each(
    [
      [25.4, 15.4, -30],
      [23, 15.6],
    ],
    p.chest,
  ),
  each(FIRES, p.brazier),
  each(
    [
      [5, 5.9],
      [6.2, 5.95],
      [5.6, 4.05],
    ],
    () => disc(0, 0, 0.2, '#6b4a2a', 'stroke="#1b140e" stroke-width=".025"'),
  ),
  at(5.6, 5, p.planks(2.4, 1.1, 4) + p.scatter(3, 0.7, p.candle) + p.scatter(6, 0.5, p.coin), 3),
  at(2.85, 5.2, p.bedroll('#4b5a3a'), -88) + at(8.3, 5.4, p.bedroll('#54435e'), 6),
  at(16, 11.5, p.cistern()),
  at(
    24,
    5,
    times(22, (i) => at(0, 0, at(0, -random(2.3, 2.75), p.candle()), i * 14 - 147)),
  ),
  each(
    [
      [2.7, 15.4],
      [10.5, 3.5],
      [19, 11.6],
      [21.6, 9.5],
      [5.5, 9],
    ],
    () => p.scatter(11, 0.5, p.pebble),
  ),
  each(
    [
      [18.3, 4.2],
      [12.8, 4.3],
      [22.6, 6.3],
      [3.2, 2.9],
    ],
    () => p.scatter(6, 0.55, p.bone),
  ),
  at(24.6, 15.3, p.scatter(70, 0.7, p.coin)),
].join('');

const light =
  `<g filter="url(#blur)" opacity=".85">${rect(0, 0, COLS, ROWS, '#000', 'mask="url(#rock)"')}</g>` +
  FIRES.map(([x, y]) => disc(x, y, 3.6, 'url(#fire)')).join('') +
  disc(24, 4.4, 4.2, 'url(#fire)') +
  disc(5.6, 5, 2.2, 'url(#fire)') +
  disc(16, 11.5, 4.4, 'url(#cold)') +
  disc(15.5, 3, 4.4, 'url(#cold)') +
  disc(4, 18, 3, 'url(#cold)');

console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${COLS * PIXELS}" height="${ROWS * PIXELS}" viewBox="0 0 ${COLS} ${ROWS}">
  <defs>${definitions}</defs>${rock}${walls}
  <g clip-path="url(#floor)">${floor}</g>
  <g filter="url(#lift)">${props}</g>${at(2, 2, p.web())}
  ${rect(0, 0, COLS, ROWS, '#000', 'filter="url(#grime)"')}
  <g clip-path="url(#floor)">${light}</g>${each(FIRES, p.flame)}
</svg>`);
