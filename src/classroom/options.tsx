import type { OptionSpec } from '../chat/options.ts';
import type { Html } from './layout.tsx';
import type { Screen } from './screens.ts';

/** The command's options, to run it again with others. */
export function OptionsForm({ id, screen: { command, typed } }: { id: string; screen: Screen }): Html | null {
  const options = command.options.filter(({ onPage }) => onPage);
  if (options.length === 0) return null;
  return (
    <form class="options" method="post" action="/run" aria-label="Options">
      <input type="hidden" name="command" value={command.name} />
      <input type="hidden" name="from" value={id} />
      {options.map((option) => (
        <span>
          <label for={option.name}>{option.name}</label>
          <Control option={option} value={typed[option.name] ?? String(option.default ?? '')} />
        </span>
      ))}
      <button type="submit">Go</button>
    </form>
  );
}

function Control({ option, value }: { option: OptionSpec; value: string }): Html {
  const { name, kind, description, required } = option;
  const choices = kind === 'boolean' ? ['true', 'false'] : option.choices;
  if (!choices) {
    return (
      <input
        id={name}
        name={name}
        title={description}
        type={kind === 'integer' ? 'number' : 'text'}
        value={value}
      />
    );
  }
  return (
    <select id={name} name={name} title={description}>
      {!required && option.default === undefined && <option value="">—</option>}
      {choices.map((choice) => (
        <option selected={choice === value}>{choice}</option>
      ))}
    </select>
  );
}
