import type { Feature } from '../desk/feature';
import Contents from './Contents.svelte';

export default { holdings: [{ key: 'loot/', part: Contents }] } satisfies Feature;
