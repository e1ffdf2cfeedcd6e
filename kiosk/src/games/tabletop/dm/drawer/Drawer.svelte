<script lang="ts">
  import Ghost from '@lucide/svelte/icons/ghost';
  import LandPlot from '@lucide/svelte/icons/land-plot';
  import Map from '@lucide/svelte/icons/map';
  import Music from '@lucide/svelte/icons/music';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { useTable } from '../../../../link/table.svelte';
  import { openCampaign } from '../../campaigns/open';
  import Rooms from '../walls/Rooms.svelte';
  import Campaigns from '../../campaigns/Campaigns.svelte';
  import SoundBoard from '../../sound/SoundBoard.svelte';
  import { useDesk } from '../desk.svelte';
  import Creature from '../fight/Creature.svelte';
  import Handouts from './Handouts.svelte';
  import Monsters from './Monsters.svelte';
  import Party from './Party.svelte';
  import Scenes from './Scenes.svelte';

  const TABS = [
    { title: 'Scenes', icon: Map, page: Scenes },
    { title: 'Rooms', icon: LandPlot, page: Rooms },
    { title: 'Tokens', icon: Ghost, page: Monsters },
    { title: 'Send', icon: ScrollText, page: Handouts },
    { title: 'Sound', icon: Music, page: SoundBoard },
    { title: 'Party', icon: Users, page: Party },
    { title: 'Creature', icon: Swords, page: Creature },
  ];
  let { shown }: { shown: boolean } = $props();
  const table = useTable();
  const campaign = $derived(openCampaign(table));
  const desk = useDesk();
  const open = $derived(desk.tab);
</script>

<aside aria-label="Drawer" style:display={shown ? null : 'none'}>
  <Campaigns />
  <div role="tablist">
    {#each TABS as tab (tab.title)}
      <button class="button quiet" role="tab" aria-selected={tab.title === open} onclick={() => (desk.tab = tab.title)}>
        <tab.icon size={20} />{tab.title}
      </button>
    {/each}
  </div>
  <!-- All stay mounted, so that work under way survives a look elsewhere. -->
  {#each TABS as tab (tab.title)}
    <div class={{ pane: tab.title === open }} role="tabpanel" aria-label={tab.title} hidden={tab.title !== open}>
      {#key campaign}<tab.page />{/key}
    </div>
  {/each}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: drawer;
    width: 292px;
    border-right: 1px solid var(--line);
  }

  [role='tablist'] {
    display: flex;
    padding: 6px 2px 0;
  }

  button {
    flex: 1 0 auto;
    min-width: 0;
    flex-direction: column;
    gap: 0;
    padding: 5px 0 3px;
    font-size: 11px;
  }

  .pane {
    flex: 1;
    overflow-y: auto;
  }
</style>
