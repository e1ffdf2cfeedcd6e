import { keepKey, keyInLink, keyOf } from '../../link/keys';
import { start } from '../start';
import { behaveLikeGlass } from './glass';
import TableScreen from './TableScreen.svelte';

// The key stays in the address, because a home-screen bookmark on iOS does not share the browser's storage.
const linked = keyInLink();
behaveLikeGlass();
start(TableScreen, 'table', linked ? keepKey('table', linked) : keyOf('table'));
