import type { Block, Face } from '../chat/view.ts';
import type { Html } from './layout.tsx';
import { Range } from './range.tsx';

/** Hono's JSX escapes every string, in text and in attributes. */
export function BlockView({ block, command }: { block: Block; command: string }): Html {
  switch (block.kind) {
    case 'headline':
      return (
        <h2>
          {block.face && <FaceView face={block.face} />}
          {block.text}
        </h2>
      );
    case 'text':
    case 'note':
      return <p class={block.kind}>{block.text}</p>;
    case 'facts':
    case 'list':
      return (
        <ul class={block.kind} aria-label={block.kind === 'list' ? block.label : undefined}>
          {block.items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      );
    case 'ranking':
      return (
        <ol class="ranking">
          {block.rows.map(({ rank, name, score }) => (
            <li>
              <b>#{rank}</b> <bdi>{name}</bdi> <b>{score}</b>
            </li>
          ))}
        </ol>
      );
    case 'terms':
      return (
        <dl>
          {block.items.map(({ term, meaning }) => (
            <div>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      );
    case 'link':
      return <a href={block.url}>{block.label}</a>;
    case 'range':
      return <Range block={block} command={command} />;
  }
}

function FaceView({ face }: { face: Face }): Html {
  return (
    <svg class="face" viewBox="0 0 40 40" role="img" aria-label={`A ${face} face`}>
      <circle cx="20" cy="20" r="18" />
      <path d={`M14 14v3 M26 14v3 ${face === 'happy' ? 'M11 24q9 10 18 0' : 'M12 29q8 -8 16 0'}`} />
    </svg>
  );
}
