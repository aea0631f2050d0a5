import { componentsOf } from '../../addons/compatibility/components.ts';
import type { Place } from '../../api/report.ts';
import type { Origin } from '../../core/origin.ts';
import type { Cluster } from '../../model/cluster.ts';
import { capitalised, code } from '../../util/words.ts';
import type { Change } from '../compare/change.ts';
import { linesBehind, writtenBehind } from '../compare/edits-behind.ts';
import { type UncheckedCause, WAY_OUT } from './finding.ts';

/**
 * The charts that were checked before the change, and that their resources no longer name. `fallback` is where the
 * change edits the cluster's files.
 */
export function hiddenChartCauses(
  now: Cluster,
  then: Cluster | undefined,
  change: Change,
  fallback: (origins: readonly Origin[]) => Place,
): UncheckedCause[] {
  const present = new Set(now.installed.addons.map(({ id }) => id));
  return (then?.installed.addons ?? []).flatMap((chart) => {
    const why = chart.kind === 'chart' && !present.has(chart.id) ? now.installed.hiding?.(chart) : undefined;
    if (!why || componentsOf([chart]).every(({ lacksData }) => lacksData)) return [];
    const origins = why.origin ? [why.origin] : [];
    return {
      place: writtenBehind(origins, change) ?? fallback(origins),
      others: linesBehind(origins),
      subject: chart.name,
      statement: `After this change, chart ${code(chart.name)} can no longer be checked.`,
      why: `${capitalised(why.reason)}.`,
      wayOut: WAY_OUT,
    };
  });
}
