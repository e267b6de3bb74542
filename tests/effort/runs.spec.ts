import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/effort/outcome';
import runs from './runs.json';

// runs.json has the last lines that each real program printed.

const resultOf = (command, output, exitCode) =>
  outcomeOf({
    tool: 'Bash',
    input: { command },
    output: exitCode ? `Exit code ${exitCode}\n${output}` : output,
    isError: exitCode > 0,
    isDenied: false,
  }).result;

test.for(runs)(
  '$command that exits $exitCode is $result behind a pipe, and no better without',
  ({ command, exitCode, output, result }) => {
    expect(resultOf(`${command} 2>&1 | tail`, output, 0)).toBe(result);
    expect(resultOf(command, output, exitCode)).toBe(result === 'ok' ? 'green' : result);
  },
);
