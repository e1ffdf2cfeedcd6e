import type { Page } from './mentions';

export interface NoteRef {
  about: 'CAMPAIGN' | 'SCENE' | 'ROOM' | 'PIN' | 'TOKEN';
  /** Empty for a note on the campaign that is not saved yet. */
  id: string;
}

/** What the notes pane of this page shows. */
class Reader {
  shown = $state(false);
  /** Without one, the scene's own note. */
  note = $state.raw<NoteRef>();
  /** The creature or spell that is open beside the note. */
  page = $state.raw<Page>();

  open(about: NoteRef['about'], id: string): void {
    this.note = { about, id };
    this.page = undefined;
    this.shown = true;
  }
}

export const reader = new Reader();
