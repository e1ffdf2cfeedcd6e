import type { UpdateStatus } from '../../protocol/table';

/** What the box knows of who made the update that it has been sent. */
export function maker({ signedOnly }: UpdateStatus): string {
  return signedOnly
    ? 'It is signed by this box’s makers.'
    : 'This box has no key, so it cannot tell who made the file.';
}
