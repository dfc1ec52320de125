// A hand-out on a shared device, its hand-in codes, and the teacher's pool.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, call, open, press, see, serve, takeStones, unfold } from './support.mjs';

const publish = async (teacher, request) =>
  (await call(teacher, 'publish', { title: '実験', game: 'nim', study: true, ...request })).html;

async function handIn(pupil) {
  await unfold(pupil, '提出する');
  await press(pupil, 'コードやファイルで出す');
  const code = await pupil.getByLabel('提出のコード').inputValue();
  await press(pupil, 'とじる');
  return code;
}

test('two groups on one device each hand in their own, and the pool counts those that are ticked', async (t) => {
  const teacher = await open(t, '#/notebook');
  const url = await serve(t, await publish(teacher, { setup: { stones: 3, plan: 3 } }));
  const pupil = await open(t, '', { url });
  for (const name of ['1班', '2班']) {
    await press(pupil, '予想せずに始める');
    assert.equal(await pupil.getByLabel('石の数').count(), 0);
    await takeStones(pupil, [3]);
    await pupil.reload();
    await see(pupil, '2回目');
    await unfold(pupil, '提出する');
    await pupil.getByLabel('名前か班の名前').fill(name);
    await press(pupil, 'ほかの人・班にかわる');
    await press(pupil, '新しく始める');
  }
  const codes = [];
  for (const name of ['1班', '2班']) {
    await pupil.goto(url);
    await assertAccessible(pupil);
    await press(pupil, name);
    codes.push(`${name}です。\n${(await handIn(pupil)).replace(/.{60}/g, '$&\n> ')}`);
  }
  assert(await pupil.evaluate(() => Object.keys(localStorage).every((key) => key.startsWith('asobi-work'))));

  await press(teacher, 'ノートを読みこむ');
  await teacher.getByLabel('ここにはりつける').fill(codes.join('\n'));
  await press(teacher, '読みこむ');
  await teacher.getByRole('link', { name: '2件、2行' }).click();
  await see(teacher, '2回のうち');
  await assertAccessible(teacher);
  await teacher.getByRole('checkbox', { name: '1班' }).uncheck();
  await teacher.reload();
  await see(teacher, '1回のうち');
});

test('a blind study shows its instructions, and two hand-outs alike keep apart', async (t) => {
  const teacher = await open(t);
  const request = { game: 'parity', howTo: 'しずかにやりましょう' };
  const pages = [await publish(teacher, request), await publish(teacher, request)];
  const pupil = await open(t, '', { url: await serve(t, pages[0]) });
  await see(pupil, request.howTo);
  await press(pupil, 'つぎへ');
  await pupil.route('**/other', (route) => route.fulfill({ contentType: 'text/html', body: pages[1] }));
  await pupil.goto(new URL('/other', pupil.url()).href);
  await pupil.getByLabel('出席番号').waitFor();
});
