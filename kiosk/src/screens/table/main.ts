import { keepKey, keyInLink, keyOf } from '../../link/keys';
import { inKiosk } from '../../link/kiosk';
import { start } from '../start';
import { behaveLikeGlass } from './glass';
import { ignorePhantomTouches } from './phantomTouches';
import TableScreen from './TableScreen.svelte';

// The key stays in the address, because a home-screen bookmark on iOS does not share the browser's storage.
const linked = keyInLink();
if (inKiosk) ignorePhantomTouches();
behaveLikeGlass();
start(TableScreen, 'table', linked ? keepKey('table', linked) : keyOf('table'));
