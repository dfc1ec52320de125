import { test } from 'node:test';
import { open, press, see } from './support.mjs';

test("the article's condition B is found out and repaired", async (t) => {
  const page = await open(t, '#/othello/explore');
  await press(page, '予想せずにたしかめる');
  await page.getByRole('figure', { name: /黒6・白0/ }).waitFor();
  await page.getByRole('link', { name: '2回打ちを10回目の番にうつす' }).click();
  await press(page, '予想せずにたしかめる');
  await see(page, 'Cで3,000回中');
});
