import { expect, test } from 'claude-code/testing';
import { buttonsOf, NOW, SURFACES, startEngine, textOf } from '../rig/engine';
import { DEEP, LOOKUP, ROUTINE } from '../rig/ratings';

const options = { cheaperModel: 'automatic' };
const HOUR = 3_600_000;
const usage = (percentUsed) => [{ kind: 'five_hour', percentUsed, resetsAt: new Date(NOW + 2 * HOUR).toISOString() }];

for (const surface of SURFACES) {
  const onSurface = (name, setup, body) =>
    test(`${surface}: ${name}`, { options: { ...options, ...setup.options } }, async ($, on) =>
      body(await startEngine($, on, surface, setup), $),
    );

  onSurface('the band is quiet when nothing happened, and yields to a survey', {}, async ({ prompt, mount }) => {
    await prompt('Find the deadlock', DEEP);
    expect(await textOf(await mount())).toBe('');
    await prompt('Where is it?', LOOKUP);
    expect(await textOf(await mount('AbovePrompt', { hasSurvey: true }))).toBe('');
  });

  onSurface('band: always shows an untouched turn', { options: { band: 'always' } }, async ({ prompt, mount }) => {
    await prompt('Find the deadlock', DEEP);
    expect(await textOf(await mount())).toContain('Kept Opus 5.6 at medium effort: hard work');
  });

  onSurface('band: off shows nothing', { options: { band: 'off' } }, async ({ prompt, mount }) => {
    await prompt('Where is it?', LOOKUP);
    expect(await textOf(await mount())).toBe('');
  });

  for (const [rating, label] of [
    [{ ...LOOKUP, kind: 'bulk-edit', risk: 1 }, 'Retry on your model'],
    [ROUTINE, 'Retry at normal effort'],
  ]) {
    onSurface(
      `${label} fills the box, sends nothing, and the prompt then runs unchanged`,
      { options: { cheaperModel: 'automatic', lightModel: 'haiku' } },
      async ({ prompt, mount, seen, world }) => {
        await prompt('Do the thing', rating);
        const band = await mount();
        expect(await buttonsOf(band)).toEqual([label, 'More']);
        expect((await band.findAll({ type: 'Button' })).some(({ props }) => props.hotkey)).toBe(false);
        seen.box = 'a draft';
        await band.press({ key: 'retry' });
        expect(seen.box).toBe('a draft');
        seen.box = '';
        await band.press({ key: 'retry' });
        expect([seen.box, world.of('step').length]).toEqual(['Do the thing', 1]);
        expect(await prompt('Do the thing', rating)).toMatchObject({ model: 'claude-opus-5-6', effort: 'medium' });
      },
    );
  }

  onSurface('a lookup that went well has its Retry in the menu alone', {}, async ({ prompt, mount }) => {
    await prompt('Where is it?', LOOKUP);
    const band = await mount();
    expect(await buttonsOf(band)).toEqual(['More']);
    await band.press({ key: 'menu' });
    expect(await buttonsOf(band)).toContain('Retry on your model');
  });

  for (const verdict of ['good', 'bad']) {
    onSurface(`${verdict} is recorded once`, {}, async ({ prompt, mount, world }) => {
      await prompt('Where is it?', LOOKUP);
      const band = await mount();
      await band.press({ key: 'menu' });
      await band.press({ key: verdict });
      expect(world.records().at(-1)).toMatchObject({ type: 'feedback', verdict, key: 'lookup haiku-5.5' });
      expect(await buttonsOf(band)).not.toContain('Good');
    });
  }

  onSurface('the menu and Dismiss', {}, async ({ prompt, mount, seen, preferences }) => {
    await prompt('Where is it?', LOOKUP);
    const band = await mount();
    for (const key of ['menu', 'set askFirst on', 'route off', 'settings', 'log', 'report today', 'report'])
      await band.press({ key });
    expect([seen.config, preferences().pin, seen.panes]).toEqual([
      { 'rightsize.askFirst': 'on' },
      'off',
      ['settings', 'text', 'text', 'text'],
    ]);
    expect(await textOf(await mount('Pane'))).toContain('Saved by');
    await band.press({ key: 'dismiss prompt' });
    expect(await textOf(band)).toBe('');
  });

  onSurface(
    'the cache shows only as it is about to go cold, or is kept warm by order',
    { tokens: 140_000, ttl: '5m', options: { beforeCold: 'off' } },
    async ({ prompt, mount, world, clock }) => {
      await prompt('Review it');
      const band = await mount();
      expect(await textOf(band)).toBe('');
      await clock.advance(3.5 * 60_000);
      expect(await textOf(band)).toContain('The cache goes cold at 18:05; coming back then costs $0.67');
      await band.press({ key: 'warm 2h' });
      expect(await textOf(band)).toMatch(/warm until 19:\d\d. Pings have used \$0\.028/);
      await band.press({ key: 'warm stop' });
      await clock.advance(HOUR);
      expect([world.of('ping').length, await textOf(band)]).toEqual([1, '']);
    },
  );

  onSurface(
    'the menu has three times for which to keep it warm',
    { tokens: 140_000, options: { beforeCold: 'off' } },
    async ({ prompt, mount, command }) => {
      await prompt('Review it');
      await command('menu');
      const band = await mount();
      expect((await buttonsOf(band)).join(' ')).toMatch(/2 h, \$0\.08\d 8 h, \$0\.2\d Until 09:00, \$0\.4\d/);
      for (const [words, until] of [
        ['2h', '20:54'],
        ['8h', '02:36'],
        ['usual', '09:15'],
      ]) {
        await band.press({ key: `warm ${words}` });
        expect(await textOf(band)).toContain(`warm until ${until}`);
      }
    },
  );

  onSurface(
    'compact advice, its button and Not now',
    { tokens: 33_000, options: { autoCompact: 'off' } },
    async ({ prompt, mount, seen, clock, world }) => {
      await prompt('Review it');
      world.tokens = 330_000;
      await prompt('Review it again');
      const band = await mount();
      expect(await textOf(band)).toMatch(/A compact costs about \$0\.\d\d and pays back in 1\d requests/);
      await band.press({ key: 'compact' });
      await clock.advance(1);
      expect(seen.commands).toEqual(['compact']);
      await band.press({ key: 'menu' });
      await band.press({ key: 'dismiss compact' });
      expect(await textOf(band)).not.toContain('A compact');
    },
  );

  onSurface(
    'beforeCold: ask me',
    { tokens: 100_000, options: { beforeCold: 'ask me' } },
    async ({ prompt, mount, world }) => {
      await prompt('Review it');
      const band = await mount();
      expect(await textOf(band)).toMatch(
        /for \$0\.06\d at most\? Writing it again costs \$0\.78\. With no answer, it goes cold at 19:00/,
      );
      await band.press({ key: 'no' });
      expect(await buttonsOf(band)).not.toContain('Yes');
      await prompt('Review it again');
      await band.press({ key: 'yes' });
      expect(world.of('ping')).toHaveLength(1);
    },
  );

  onSurface(
    'a first run welcomes, and asks how far it may go',
    { preferences: {}, options: { cheaperModel: 'ask first' } },
    async ({ mount, seen, preferences, clock }) => {
      expect(seen.placed).toEqual(['welcome']);
      expect(await textOf(await mount('Placed'))).toMatch(/pays for ratings and pings.*\/rightsize welcome/);
      await clock.advance(1);
      const band = await mount();
      expect(await textOf(band)).toContain('Sonnet scores lower on hard tasks');
      expect(await buttonsOf(band)).toEqual(['Effort only', 'Cheaper model', 'Sonnet first', 'Not now']);
      await band.press({ key: 'yes cheaperModel' });
      expect([await textOf(band), preferences().answers]).toEqual(['', { cheaperModel: 'yes' }]);
    },
  );

  onSurface('the usage meter', {}, async ({ prompt, mount, world, seen, command }) => {
    const colours = [];
    for (const percent of [69, 70, 80, 85, 90, 95, 97]) {
      world.rateLimits = usage(percent);
      await prompt('Where is it?', LOOKUP);
      const band = await mount();
      colours.push(/warning|error/.exec(JSON.stringify(await band.drawn()))?.[0]);
      expect(await textOf(band)).toMatch(/saved .*(?:5-hour|5h) \| \d+%.*limit /);
      await band.unmount();
    }
    expect(colours).toEqual([undefined, 'warning', 'warning', 'warning', 'error', 'error', 'error']);
    expect(seen.toasts).toEqual(['80% of your 5-hour limit is used.', '95% of your 5-hour limit is used.']);
    await command('usage');
    expect(await textOf(await mount())).not.toContain('97%');
  });

  onSurface('the context meter', {}, async ({ prompt, mount, command, preferences }) => {
    await prompt('Review it');
    const band = await mount();
    expect(await textOf(band)).toBe('');
    await command('context');
    expect(await textOf(band)).toMatch(/30K of 400K \| \$0\.006 a request/);
    await command('menu');
    expect(await textOf(band)).toMatch(/Messages 16K.*System tools 14K.*Compact buffer 33K/);
    expect(preferences().contextMeter).toBe(true);
  });

  onSurface('the settings pane', {}, async ({ prompt, mount, command, seen }) => {
    await command('');
    const pane = await mount('Pane');
    const labels = async () => (await pane.findAll({ type: 'Select' })).map(({ props }) => props.label);
    expect(await labels()).toEqual([
      'Mode',
      'Routing',
      'Cheaper model',
      'Sonnet first',
      'Hand-offs',
      'Ask before changing',
      'Cache',
      'Band',
    ]);
    await pane.select({ key: 'routing', value: 'off' });
    expect((await prompt('Where is it?', LOOKUP)).model).toBe('claude-opus-5-6');

    await pane.press({ key: 'advanced' });
    await pane.input({ key: 'usageGuard', text: '70%' });
    await pane.input({ key: 'heavyModel', text: 'gpt' });
    expect(await textOf(pane)).toContain('heavyModel must be an alias');
    expect(seen.config).toEqual({ 'rightsize.routing': 'off', 'rightsize.usageGuard': '70' });
    for (const { key, props } of await pane.findAll({ type: 'Select' })) {
      const { value } = props.options.at(-1);
      await pane.select({ key, value });
      expect(seen.config[`rightsize.${key}`]).toBe(value);
    }

    seen.refusal = 'Your organisation has locked it.';
    await pane.select({ key: 'mode', value: 'act' });
    expect(await textOf(pane)).toContain('Claude Code refused to change mode: Your organisation has locked it.');
  });

  onSurface(
    'reset waits for a yes',
    { preferences: { pin: 'light', shown: ['welcome', 'sonnet'] } },
    async ({ mount, command, seen, preferences }) => {
      const band = await mount();
      await command('reset');
      await band.press({ key: 'no' });
      expect(preferences().pin).toBe('light');
      await command('reset');
      await band.press({ key: 'yes' });
      expect([preferences().pin, seen.config]).toEqual(['auto', { 'rightsize.cheaperModel': 'ask first' }]);
    },
  );
}
