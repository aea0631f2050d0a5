import type { AppliedFix } from '../../api/report.ts';
import { plural } from '../../util/words.ts';
import { placeOf } from './finding.ts';
import { Terminal, type TextOptions } from './terminal.ts';

export function formatFixed(fixed: readonly AppliedFix[], limits: string | undefined, options: TextOptions): string {
  const out = new Terminal(options);
  out.add(fixed.length > 0 ? `Wrote ${plural(fixed.length, 'fix', 'fixes')}:` : 'There is no tried fix to write.');
  for (const fix of fixed) {
    out.prose(`${placeOf(fix)}: ${fix.title} (${fix.rule})`, '- ');
    if (fix.ifClusterExists) out.prose(`Take it back if the cluster exists already. ${fix.ifClusterExists}`, '  ');
  }
  if (limits) out.prose(limits, '');
  return out.toString();
}
