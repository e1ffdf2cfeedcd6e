import { keepKey, keyInLink, keyOf } from '../../link/keys';
import { start } from '../start';
import DmScreen from './DmScreen.svelte';

const linked = keyInLink();
// Players can see the DM's address bar.
history.replaceState(null, '', location.pathname);
start(DmScreen, 'dm', linked ? keepKey('dm', linked) : keyOf('dm'));
