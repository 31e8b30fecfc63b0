import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import { Agent, type Dispatcher, Headers, Response } from 'undici';

const agent = new Agent();

/** How Discord accepts a callback. It has no rate limit to learn from its headers. */
const ACCEPTED = new Response(null, { status: 204 });

/**
 * How discord.js sends its requests; its retries and rate limits still apply. Nearly every request is a callback
 * with an empty answer, and the default way builds a stream and headers for each, at a fifth of the cost of a move.
 */
export const makeRequest: RESTOptions['makeRequest'] = (url, init) => {
  const { body, headers, signal } = init;
  if (typeof body !== 'string' || !url.endsWith('/callback'))
    return DefaultRestOptions.makeRequest(url, init);
  const { origin, pathname: path } = new URL(url);
  return new Promise((resolve, reject) => {
    const request = {
      origin,
      path,
      method: 'POST',
      headers: headers as Record<string, string>,
      body,
    } as const;
    agent.dispatch(request, collect(signal, resolve, reject));
  });
};

function collect(
  signal: AbortSignal | null | undefined,
  resolve: (response: ResponseLike) => void,
  onError: (error: Error) => void,
): Dispatcher.DispatchHandlers {
  const chunks: Buffer[] = [];
  let head = { status: 0, raw: [] as Buffer[] };
  return {
    onError,
    onConnect: (abort) => signal?.addEventListener('abort', () => abort(signal.reason)),
    onHeaders(status, raw) {
      head = { status, raw };
      return true;
    },
    onData: (chunk) => chunks.push(chunk) > 0,
    onComplete() {
      const { status, raw } = head;
      if (status === 204) return resolve(ACCEPTED);
      const headers = new Headers();
      for (let at = 0; at < raw.length; at += 2)
        headers.append(String(raw[at]), raw[at + 1]?.toString('latin1') ?? '');
      resolve(new Response(Buffer.concat(chunks), { status, headers }));
    },
  };
}
