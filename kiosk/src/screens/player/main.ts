import { start } from '../start';
import { keyFor, savedLogin } from './login';
import PlayerScreen from './PlayerScreen.svelte';

start(PlayerScreen, 'player', keyFor(savedLogin()));
