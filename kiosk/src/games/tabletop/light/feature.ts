import Lightbulb from '@lucide/svelte/icons/lightbulb';
import type { Feature } from '../desk/feature';
import LightOptions from './LightOptions.svelte';
import { lightTool, lightMarks } from './lights.svelte';

export default {
  tools: [{ id: 'lights', label: 'Lights', key: 'l', icon: Lightbulb, make: lightTool, options: LightOptions }],
  layers: [lightMarks],
} satisfies Feature;
