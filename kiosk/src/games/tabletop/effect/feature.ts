import type { Feature } from '../desk/feature';
import Dialogs from './Dialogs.svelte';

export default {
  dialogs: Dialogs,
} satisfies Feature;
