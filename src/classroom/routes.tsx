import { readFile } from 'node:fs/promises';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Logger } from 'pino';
import type { CommandInfo } from '../chat/command.ts';
import { readPressId } from '../chat/press.ts';
import { FAULT } from '../chat/reply.ts';
import type { Input } from '../chat/request.ts';
import type { Router } from '../chat/router.ts';
import { CardPage } from './card.tsx';
import { guards } from './guards.ts';
import { MenuPage } from './menu.tsx';
import { type Fields, GUEST, optionsOf, requestOf, textOf, typedOptions } from './request.ts';
import { type Screen, Screens } from './screens.ts';

export interface Classroom {
  router: Router;
}

const ASSETS = { 'page.css': 'text/css', 'page.js': 'text/javascript', 'icon.svg': 'image/svg+xml' };

export function createRoutes({ router }: Classroom, log: Logger): Hono {
  const app = new Hono().use(...guards);
  const screens = new Screens();

  function commandNamed(name: string | undefined): CommandInfo {
    const command = router.commands.find((each) => each.name === name);
    if (!command) throw new HTTPException(404, { message: 'Halfway has no such command.' });
    return command;
  }

  /** A refusal changes nothing, so it is shown above the card that it came from. */
  async function play(c: Context, next: Screen, input: Input, fields: Fields): Promise<Response> {
    const answer = await router.handle(requestOf(next.command, next.player), input);
    const shown =
      answer?.kind === 'refusal'
        ? { reply: screens.get(textOf(fields, 'from'))?.reply, refusal: answer.message }
        : { reply: answer };
    return c.redirect(`/card/${screens.add({ ...next, ...shown })}`, 303);
  }

  app.get('/', (c) => c.html(<MenuPage commands={router.commands} />));

  app.get('/card/:id', (c) => {
    const id = c.req.param('id');
    const screen = screens.get(id);
    return screen ? c.html(<CardPage id={id} screen={screen} />) : c.redirect('/');
  });

  app.post('/run', async (c) => {
    const fields: Fields = await c.req.parseBody();
    const command = commandNamed(textOf(fields, 'command'));
    const input: Input = { kind: 'command', name: command.name, options: optionsOf(command, fields) };
    return play(c, { command, player: GUEST, typed: typedOptions(command, fields) }, input, fields);
  });

  app.post('/press', async (c) => {
    const fields: Fields = await c.req.parseBody();
    const id = textOf(fields, 'press') ?? '';
    const command = commandNamed(readPressId(id).command);
    const typed = screens.get(textOf(fields, 'from'))?.typed ?? {};
    return play(
      c,
      { command, player: GUEST, typed },
      { kind: 'press', id, value: textOf(fields, 'value') },
      fields,
    );
  });

  for (const [name, type] of Object.entries(ASSETS)) {
    const file = new URL(`../../assets/${name}`, import.meta.url);
    app.get(`/${name}`, async (c) => c.body(await readFile(file, 'utf8'), 200, { 'content-type': type }));
  }

  app.notFound((c) => c.redirect('/'));
  app.onError((error, c) => {
    if (error instanceof HTTPException) return error.getResponse();
    log.error({ err: error }, 'A page failed');
    return c.text(FAULT, 500);
  });
  return app;
}
