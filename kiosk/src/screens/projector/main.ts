import { start } from '../start';
import ProjectorScreen from './ProjectorScreen.svelte';

start(ProjectorScreen, 'projector', null);
