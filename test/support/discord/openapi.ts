import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

let loaded;

function load(path) {
  const spec = JSON.parse(readFileSync(path, 'utf8'));
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    messages: false,
    code: { optimize: false },
  });
  return ajv.addSchema(spec, 'discord');
}

/** What Discord's published schema finds wrong with a request, when DISCORD_OPENAPI names a copy of it. */
export function brokenBySchema(method, route, body) {
  if (!process.env.DISCORD_OPENAPI) return [];
  loaded ??= load(process.env.DISCORD_OPENAPI);
  const path = ['paths', route, method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
  const pointer = path.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
  const validate = loaded.getSchema(`discord#/${pointer}`);
  return validate(body)
    ? []
    : [
        `schema: ${validate.errors
          .map(({ instancePath, keyword }) => `${instancePath} ${keyword}`)
          .join(', ')
          .slice(0, 600)}`,
      ];
}
