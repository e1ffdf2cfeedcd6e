import type { Point, TokenView } from '../../../protocol/tabletop';
import { CONDITION_ICONS, conditionColour, CONDITIONS } from '../common/conditions';
import { lengthText } from '../common/lengths';
import { iconUrl, loadPicture } from '../common/pictures';
import { UNIT, type Board } from '../board/board';
import { distance } from '../board/camera';
import { element } from '../board/elements';

const MAX_BADGES = 4;
/** The most letters that fit under one square at the usual size. */
const SHORT_NAME = 9;
const CRUMBS = 6;
const RETRY_MS = 2000;
const GLIDE_MS = { aSquare: 110, most: 900 };

/** For what moves on every frame: see `never-due` in tokens.css, which works for `transform` alone. */
function slide(moving: HTMLElement, board: Board, to: Point): void {
  moving.style.transform = transformTo(board, to);
}

function transformTo({ cell }: Board, { x, y }: Point): string {
  return `translate(${(x / cell) * UNIT}px, ${(y / cell) * UNIT}px)`;
}

/** One token's elements. */
export class Piece {
  private readonly root = element('token');
  private readonly face = element('face');
  private readonly feet = element('feet');
  private readonly trail = element('trail');
  private portrait: string | null = null;
  private drawnAt: Point | undefined;
  private drawnBefore: Point | undefined;
  private gliding: { animation: Animation; to: Point } | undefined;

  constructor(
    private readonly board: Board,
    private readonly id: string,
  ) {
    this.root.setAttribute('role', 'img');
    board.world.append(this.root);
  }

  dress(token: TokenView, active: boolean): void {
    const { marks } = this.board;
    const secret = this.board.seesAll ? this.board.source.secret(this.id) : undefined;
    const states = {
      dead: token.dead,
      down: token.down && !token.dead,
      locked: token.locked,
      hidden: secret?.hidden,
      targeted: marks.targets?.includes(this.id),
      selected: marks.selected?.includes(this.id),
      hurt: token.health === 'HURT' && !token.dead,
      bloodied: token.health === 'BLOODIED' && !token.dead,
    };
    const words = Object.entries(states).flatMap(([word, on]) => (on ? [word] : []));
    const looks = [
      token.look.kind,
      token.look.size,
      active && 'active',
      marks.own === this.id && 'own',
      secret?.exposed === false && 'unseen',
    ];
    this.root.className = ['token', ...words, ...looks.filter(Boolean)].join(' ').toLowerCase();
    this.root.setAttribute('aria-label', [token.label, ...words, ...token.conditions].join(', '));
    this.root.style.setProperty('--side', `${token.span * UNIT}px`);
    this.root.style.setProperty('--colour', token.look.colour);
    this.root.style.setProperty('--icon', `url(${iconUrl(token.look.icon)})`);
    if (token.look.portrait !== this.portrait) void this.showPortrait((this.portrait = token.look.portrait));

    const parts = [this.face, element(token.look.name.length > SHORT_NAME ? 'name long' : 'name', token.look.name)];
    if (active) parts.push(element('pointer'));
    if (token.number > 1) parts.push(element('badge number', String(token.number)));
    if (token.conditions.length) parts.push(conditionBadges(token.conditions));
    if (token.locked) parts.push(badge('lock', 'padlock'));
    if (states.hurt || states.bloodied) parts.push(badge('wound', states.hurt ? 'bandage-roll' : 'water-drop'));
    if (states.targeted) parts.push(element('aim'), badge('target', 'crosshair'));
    if (secret?.stats.maxHp && !token.dead) {
      const bar = element('hp');
      bar.style.setProperty('--left', `${Math.min(100, (100 * secret.stats.hp) / secret.stats.maxHp)}%`);
      parts.push(bar);
    }
    this.root.replaceChildren(...parts);
  }

  position(): void {
    const { source, held, world } = this.board;
    const home = source.place(this.id);
    const drag = source.drag(this.id);
    const hand = held.get(this.id) ?? drag ?? home;
    // A token that is stopped stays behind. Into the fog, its trail's ring goes on with the hand.
    const at = drag?.halt ? drag : hand;
    if (!home || !at || !hand) return;
    // Picked up or moved again, it leaves its path.
    if (this.gliding && distance(at, this.gliding.to) > 0) this.gliding.animation.cancel();
    slide(this.root, this.board, at);
    if (at !== this.drawnAt) [this.drawnBefore, this.drawnAt] = [this.drawnAt, at];
    this.root.classList.toggle('held', held.has(this.id));
    this.root.classList.toggle('carried', at !== home);
    if (!drag) {
      this.feet.remove();
      this.trail.remove();
      return;
    }
    if (!this.trail.isConnected) {
      this.trail.replaceChildren(...Array.from({ length: CRUMBS }, () => element('crumb')));
      world.prepend(this.trail);
    }
    if (!this.feet.isConnected) this.root.append(this.feet);
    // A trap has already ended the move, so there is no distance left to show.
    const label = drag.halt === 'TRAP' ? 'Trap!' : lengthText(source.table, drag.feet);
    if (this.feet.textContent !== label) this.feet.textContent = label;
    // Dots and not a line: turning a line makes the browser sort every token into layers again, each frame.
    const [start, end] = drag.halt === 'FOG' && held.has(this.id) ? [hand, at] : [home, at];
    this.trail.querySelectorAll('div').forEach((crumb, i) => {
      slide(crumb, this.board, {
        x: start.x + ((end.x - start.x) * i) / CRUMBS,
        y: start.y + ((end.y - start.y) * i) / CRUMBS,
      });
    });
  }

  /** Goes the rest of a path, from wherever along it the token is drawn. The hand that led it needs no telling. */
  glide(path: Point[]): void {
    const { board } = this;
    const to = path.at(-1);
    // A frame may have come between the move and its path.
    const drawnAt = to && this.drawnAt && distance(to, this.drawnAt) === 0 ? this.drawnBefore : this.drawnAt;
    if (!to || !drawnAt || this.root.matches('.held') || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const gaps = path.map((corner) => distance(corner, drawnAt));
    const rest = [drawnAt, ...path.slice(gaps.indexOf(Math.min(...gaps)) + 1)];
    let length = 0;
    const marks = rest.map((corner, i) => (length += distance(corner, rest[i - 1] ?? corner)));
    if (!length) return;
    // A transition would outrank the animation.
    this.root.style.transition = 'none';
    const animation = this.root.animate(
      rest.map((corner, i) => ({ transform: transformTo(board, corner), offset: (marks[i] ?? 0) / length })),
      { duration: Math.min(GLIDE_MS.most, (GLIDE_MS.aSquare * length) / board.cell), easing: 'ease-in-out' },
    );
    this.gliding?.animation.cancel();
    this.gliding = { animation, to };
    animation.onfinish = animation.oncancel = () => {
      if (this.gliding?.animation !== animation) return;
      this.gliding = undefined;
      this.root.style.transition = '';
    };
  }

  remove(): void {
    this.root.remove();
    this.trail.remove();
  }

  private async showPortrait(media: string | null): Promise<void> {
    this.face.style.background = '';
    const url = media && (await loadPicture(this.board.source.table, `/api/portraits/${media}`));
    if (!media || media !== this.portrait || !this.root.isConnected) return;
    if (url) this.face.style.background = `url(${url}) center / cover var(--colour)`;
    else setTimeout(() => media === this.portrait && this.showPortrait(media), RETRY_MS);
  }
}

function badge(kind: string, icon: string): HTMLElement {
  const made = element(`badge ${kind}`);
  made.style.backgroundImage = `url(${iconUrl(icon)})`;
  return made;
}

/** One of the DM's own has no icon, and shows its first letter. */
function conditionBadges(names: string[]): HTMLElement {
  const row = element('conditions');
  const shown = names.length > MAX_BADGES ? names.slice(0, MAX_BADGES - 1) : names;
  for (const name of shown) {
    const icon = CONDITIONS.includes(name) && CONDITION_ICONS[name];
    const made = icon ? badge('condition', icon) : element('badge condition', [...name][0]);
    made.style.borderColor = conditionColour(name);
    row.append(made);
  }
  if (shown !== names) row.append(element('badge condition', `+${names.length - shown.length}`));
  return row;
}
