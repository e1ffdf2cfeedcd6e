import { expect, shot, test } from './support/night';
import { button, playAs, startTabletop, tab, token, tokenCentre } from './support/tabletop';

const TEXT = `# The well
> Cold air rises from below,
> and the rope is wet.
>
> 3. Drink
>    - Or *not*
> 4. Wish
Two ghouls wait. A fall deals 2d6+1, and one casts *darkness*. <img src=x> [a](http://b)`;

test('the DM writes, finds and uses a note, shows a pin, and hands out what an item holds', async ({ night }) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Brannoch');
  const notes = dm.getByRole('region', { name: 'Notes' });
  await button(dm, 'Notes').click();
  await button(dm, '+ Note').click();
  await notes.getByLabel('Text of the note').fill(TEXT);
  await button(dm, 'Save').click();
  await expect(notes.getByRole('alert')).toHaveText("The note's title is empty.");
  await notes.getByLabel('Title').fill('Wishing place');
  await shot(dm, 'notes-editing');
  await button(dm, 'Save').click();
  await expect(notes.getByText('<img src=x> [a](http://b)')).toBeVisible();

  await dm.reload();
  await button(dm, 'Notes').click();
  await notes.getByLabel('Search the notes').fill('ROPE wet');
  await notes.getByRole('button', { name: /Wishing place.*rope is wet/ }).click();
  await button(dm, 'Roll 2d6+1').click();
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('2d6+1');
  await shot(dm, 'notes-found');
  await button(dm, 'ghouls').click();
  await expect(notes.getByRole('article', { name: 'Stat block of Ghoul' })).toBeVisible();
  await notes.getByRole('button', { name: 'Send' }).click();
  await expect(
    phone.getByText(/^Cold air rises from below,\s+and the rope is wet.\s+3\. Drink\s+• Or not\s+4\. Wish$/),
  ).toBeVisible();
  await shot(dm, 'notes-reference');
  await button(dm, 'Clear').click();
  await button(dm, 'Close Ghoul').click();
  await notes.getByLabel('Search the notes').clear();

  await button(dm, '+ Pin').click();
  const own = await tokenCentre(dm, 'Brannoch');
  await dm.mouse.click(own.x + 4, own.y + 4);
  await button(dm, 'Write a note').click();
  await notes.getByLabel('Title').fill('Old well');
  await notes.getByLabel('Text of the note').fill('A ring at the bottom');
  await button(dm, 'Save').click();
  await expect(dm.getByRole('note', { name: 'Old well, hidden' })).toBeAttached();
  await expect(phone.getByRole('note', { name: 'Old well' })).toHaveCount(0);
  await button(dm, 'Show to players').click();
  await expect(phone.getByRole('note', { name: 'Old well' })).toBeAttached();

  await tab(dm, 'Tokens');
  await button(dm, '+ Item').click();
  await dm.getByLabel('Name', { exact: true }).fill('Sack');
  await button(dm, 'Place on the map').click();
  await dm.getByRole('group', { name: 'Map' }).click();
  await expect(token(dm, 'Sack')).toBeVisible();
  await notes.getByLabel('A thing').fill('Moon key');
  await button(dm, 'Add').click();
  await notes.getByLabel('Gold').fill('30');
  await notes.getByLabel('Gold').press('Enter');
  await expect(button(dm, 'Share equally')).toBeVisible();
  await notes.getByLabel('Give to').selectOption({ label: 'To Brannoch' });
  await shot(dm, 'notes-contents');
  await button(dm, 'Give all').click();
  await expect(phone.getByText('Added to your sheet: Moon key, 30 gold')).toBeVisible();
  await expect(button(dm, 'Give all')).toBeHidden();

  await tab(dm, 'Send');
  await dm.getByRole('button', { name: /^Cold air/ }).click();
  await button(dm, 'Edit').click();
  await dm.getByRole('dialog').getByLabel('Title').fill('At the well');
  await button(dm, 'Save').click();
  await expect(button(dm, 'Send At the well')).toBeVisible();
});
