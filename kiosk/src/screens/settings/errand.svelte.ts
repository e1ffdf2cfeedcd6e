/** One request to the box at a time, so that a second tap does nothing, and why the last one failed. */
export class Errand {
  busy = $state(false);
  problem = $state<string>();

  async run(job: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = undefined;
    try {
      await job();
    } catch (error) {
      this.problem = (error as Error).message;
    }
    this.busy = false;
  }
}
