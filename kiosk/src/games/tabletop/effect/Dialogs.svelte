<script lang="ts">
  import Lazy from '../../../ui/Lazy.svelte';
  import { changing } from './changing.svelte';

  const loadEffect = () => import('./AddEffect.svelte');
  const loadForm = () => import('./TakeForm.svelte');
</script>

{#if changing.effectOn}
  <Lazy load={loadEffect} props={{ tokens: changing.effectOn, onclose: () => (changing.effectOn = undefined) }} />
{/if}
{#if changing.formOf}
  <Lazy load={loadForm} props={{ token: changing.formOf, onclose: () => (changing.formOf = undefined) }} />
{/if}
