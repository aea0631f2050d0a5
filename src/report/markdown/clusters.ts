import type { ClusterReport, Report, Support } from '../../api/report.ts';
import { figure, plural } from '../../util/words.ts';
import { summariesOf } from '../changes.ts';
import { namerOf } from '../cluster-names.ts';
import { headroomPhrase } from '../headroom.ts';
import { endPhrase } from '../support-end.ts';
import { firstOf, leftOut } from './fit.ts';
import { codeSpan, details, prose, table } from './inline.ts';

export function changesSection(report: Report, most: number): string[] {
  const blocks = firstOf(summariesOf(report), most, ({ headline, destroys, lines }) =>
    [`${destroys ? '💥 ' : ''}**${prose(headline)}**`, ...lines.map((line) => `- ${prose(line)}`)].join('\n'),
  );
  return blocks.length > 0 ? ['#### What this changes', ...blocks] : [];
}

/** The headroom and support of each cluster. Beside a change, only those that it leaves as they are, folded away. */
export function clustersSection(report: Report, most: number): string[] {
  const changed = new Set(report.changes.map(({ cluster }) => cluster));
  const clusters = report.clusters.filter(({ id }) => !report.compared || !changed.has(id));
  if (clusters.length === 0) return [];
  const nameOf = namerOf(report);
  const rows = clusters
    .slice(0, most)
    .map((cluster) => [
      `${codeSpan(nameOf(cluster.id))}${nameOf(cluster.id) === cluster.id ? '' : `<br><sub>${codeSpan(cluster.id)}</sub>`}`,
      versionText(cluster),
      headroomText(cluster),
      cluster.support ? supportText(cluster.support, report.asOf) : '–',
    ]);
  const blocks = [
    table(['Cluster', 'Version', 'Headroom', 'Standard support'], rows),
    ...leftOut(clusters.length - most),
  ];
  if (!report.compared) return ['#### Headroom and support', ...blocks];
  return [
    details(`${changed.size > 0 ? 'Other clusters' : 'Clusters'} (${figure(clusters.length)})`, blocks.join('\n\n')),
  ];
}

function versionText({ support, version }: ClusterReport): string {
  if (support) return prose(support.release);
  return version === null ? 'unknown' : codeSpan(version);
}

function headroomText({ headroom, maxNodes }: ClusterReport): string {
  if (headroom) return `${headroomPhrase(headroom)}<br><sub>in ${prose(headroom.limitedBy)}</sub>`;
  return maxNodes === null ? 'unknown' : `unknown<br><sub>up to ${plural(maxNodes, 'node')}</sub>`;
}

function supportText({ standardEnd, extendedEnd, predatesCalendar }: Support, asOf: string): string {
  if (predatesCalendar) return `**ended by ${standardEnd}**`;
  const standard = standardEnd <= asOf ? `**${endPhrase(standardEnd, asOf)}**` : endPhrase(standardEnd, asOf);
  return extendedEnd ? `${standard}<br><sub>extended ${endPhrase(extendedEnd, asOf)}</sub>` : standard;
}
