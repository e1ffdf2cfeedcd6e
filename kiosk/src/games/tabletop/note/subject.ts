import type { Reply } from '../../../link/messages';
import type { Desk } from '../desk/desk.svelte';
import type { NoteRef } from './reader.svelte';

export interface Words {
  title: string;
  text: string;
}

/** What a note is on, with the ways to change it. */
export interface Subject extends NoteRef {
  title: string;
  /** A note on the campaign has none here, and is fetched anew for each `revision`. */
  text?: string;
  revision?: number;
  /** Whether the title is the note's to change. */
  titled: boolean;
  /** `was` is what the typing began from. */
  save(typed: Words, was: Words): Promise<Reply>;
  remove?(): Promise<Reply>;
}

/** Nothing if it is gone, or is not on the scene on the desk. */
export function subjectOf({ table, source, scene: card }: Desk, { about, id }: NoteRef): Subject | undefined {
  const { view } = table;
  const scene = card?.id ?? '';
  switch (about) {
    case 'CAMPAIGN': {
      const note = id ? view.get('note/', id) : { title: '', text: '' };
      return (
        note && {
          ...note,
          about,
          id,
          titled: true,
          save: (typed, was) =>
            table.ask({ action: 'save-note', note: id || null, ...typed, was: id ? was : undefined }),
          remove: id ? () => table.send({ action: 'remove-note', note: id }) : undefined,
        }
      );
    }
    case 'SCENE':
      return (
        card && {
          about,
          id: scene,
          title: card.setting.name,
          text: view.get('scene-note')?.text ?? '',
          titled: false,
          save: ({ text }, was) => table.ask({ action: 'set-scene-note', scene, text, was: { text: was.text } }),
        }
      );
    case 'ROOM': {
      const room = view.get('room/', id)?.room;
      return (
        room && {
          about,
          id,
          title: room.name,
          text: room.notes,
          titled: true,
          save: ({ title, text }, was) =>
            table.ask({
              action: 'save-room',
              scene,
              room: id,
              name: title,
              notes: text,
              outline: room.outline,
              was: { name: was.title, notes: was.text },
            }),
          remove: () => table.send({ action: 'remove-room', scene, room: id }),
        }
      );
    }
    case 'PIN': {
      const pin = view.get('pin/', id)?.pin;
      return (
        pin && {
          about,
          id,
          title: pin.name,
          text: pin.text,
          titled: true,
          save: ({ title, text }, was) =>
            table.ask({
              action: 'edit-pin',
              scene,
              pin: id,
              name: title,
              text,
              was: { name: was.title, text: was.text },
            }),
          remove: () => table.send({ action: 'remove-pin', scene, pin: id }),
        }
      );
    }
    case 'TOKEN': {
      const token = source.token(id);
      return (
        token && {
          about,
          id,
          title: token.label,
          text: view.get('token-note/', id)?.text ?? '',
          titled: false,
          save: ({ text }, was) =>
            table.ask({ action: 'set-token-note', scene, token: id, text, was: { text: was.text } }),
        }
      );
    }
  }
}
