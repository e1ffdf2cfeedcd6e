import type { Feature } from '../desk/feature';
import FacePad from './FacePad.svelte';

export default {
  dialogs: FacePad,
} satisfies Feature;
