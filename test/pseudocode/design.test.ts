import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { designOf, flowchartOf, Topic } from '../../src/commands/explain/designs.ts';
import { parseDesign } from '../../src/pseudocode/design.ts';
import { drawFlowchart } from '../../src/pseudocode/flowchart.ts';
import { run } from '../../src/pseudocode/interpreter.ts';

test.each(Topic.options)('designs/%s.txt parses, is short, and its example runs', (topic) => {
  const { modules, example } = designOf(topic);
  expect(modules.flatMap(({ lines }) => lines).length).toBeLessThanOrEqual(40);
  expect(run(modules, example).steps.some(({ output }) => output)).toBe(true);
});

test('the letter game calls the very module that checkguess explains', () => {
  const textOf = (topic) =>
    designOf(topic)
      .modules.find(({ name }) => name === 'checkGuess')
      .lines.map(({ text }) => text);
  expect(textOf('letter')).toEqual(textOf('checkguess'));
});

test.each([
  ['READ guess', 'REED guess', 'expected READ'],
  ['SET tries TO 0', 'SET tries = 0', 'expected TO'],
  ['SET tries TO 0', 'SET tries TO 0 1', 'expected the end of the line'],
  ['IF result <> 0 THEN', 'IF result <> 0', 'expected THEN'],
  ['READ guess', 'DOWHILE TRUE', 'this has no ENDDO', -1],
  ['CALL scoreFor(result, tries)', 'CALL scoreFor(result)', 'no module scoreFor takes 1'],
  ['tries + 1', 'trys + 1', 'trys has no value yet'],
  ['tries + 1', 'guess + 1', 'm is not a number'],
  ['points[tries]', 'points[4]', 'the list has no place 4'],
  ['RETURN points[tries]', 'CALL scoreFor(0, 1)', 'calls went more than 100 deep'],
  ['READ guess', 'DOWHILE TRUE\nENDDO', 'the run did not stop within 20000 steps'],
  ['- Up to three', 'Up to three', 'each point starts with'],
  ['Typed: "m"', 'Typed: m', 'only plain values'],
])('changing %s to %j is reported with its line', (right, wrong, problem, offset = 0) => {
  const file = readFileSync('designs/letter.txt', 'utf8');
  const line = file.slice(0, file.indexOf(right)).split('\n').length + offset;
  expect(() => {
    const { modules, example } = parseDesign(file.replace(right, wrong));
    run(modules, example);
  }).toThrow(`line ${line}: ${problem}`);
});

test('a flowchart has the usual symbols, and both branches of each diamond are labelled', () => {
  const svg = drawFlowchart(designOf('letter').modules);
  const times = (text) => svg.split(text).length - 1;
  for (const shape of ['terminator', 'parallelogram', 'rectangle', 'subroutine'])
    expect(svg).toContain(`class="${shape}"`);
  expect([times('class="diamond"'), times('>Yes<'), times('>No<')]).toEqual([6, 6, 6]);
});

test('a flowchart is drawn once', async () => {
  const [module] = designOf('hilo').modules;
  const [first, second] = await Promise.all([flowchartOf(module), flowchartOf(module)]);
  expect(second.png).toBe(first.png);
});
