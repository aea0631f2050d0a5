import type { Command } from 'commander';
import type { Report } from '../api/report.ts';
import { checkWorkspace } from '../commands/check.ts';
import { formatJson } from '../report/json.ts';
import { openFiles } from '../workspace/open.ts';
import { type CommonFlags, engineOptions, type Formats, textOptions, withCommonOptions } from './options.ts';
import { withProgress } from './progress.ts';

const FORMATS: Formats<Report> = {
  text: async (report) => (await import('../report/text/check.ts')).formatText(report, textOptions()),
  json: async (report) => formatJson(report),
  sarif: async (report, scope) => (await import('../report/sarif/check.ts')).formatSarif(report, scope),
  markdown: async (report) => (await import('../report/markdown/check.ts')).formatMarkdown(report),
};

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('find what will fail in the clusters that the files declare')
    .option('--fix', 'write the tried fixes to the files, and report on what is left');
  withCommonOptions(command).action(async (path: string, flags: CommonFlags & { fix?: boolean }) => {
    const options = engineOptions(path, flags);
    const [workspace, baseline] = await openFiles(options);
    const check = flags.fix ? (await import('../commands/fix.ts')).fixWorkspace : checkWorkspace;
    const report = await withProgress('Reading the files', (progress) => check(workspace, baseline, options, progress));
    if (report.fixed) {
      const { formatFixed } = await import('../report/text/fixed.ts');
      const limits = (await import('../commands/fix.ts')).limitsOnFixes(report);
      process.stderr.write(`${formatFixed(report.fixed, limits, { ...textOptions(), colour: false })}\n`);
    }
    process.stdout.write(await FORMATS[flags.format](report, workspace.scope));
    process.exitCode = report.passed ? 0 : 1;
  });
}
