import { keyInLink } from '../../link/keys';
import { start } from '../start';
import ProjectorScreen from './ProjectorScreen.svelte';

start(ProjectorScreen, 'projector', keyInLink());
