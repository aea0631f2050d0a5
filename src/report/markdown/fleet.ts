import type { FleetCluster, FleetReport } from '../../api/fleet-report.ts';
import { partition } from '../../util/maps.ts';
import { capitalised, code, figure, listed, plural } from '../../util/words.ts';
import { namerOf } from '../cluster-names.ts';
import { headroomPhrase } from '../headroom.ts';
import { endPhrase } from '../support-end.ts';
import { nextWords, UNKNOWN_VERSION } from '../text/fleet.ts';
import { noClusterSentence, noteLines } from '../unread.ts';
import { page } from './blocks.ts';
import { firstOf, fitted, leftOut } from './fit.ts';
import { codeSpan, details, type Links, placeLink, prose, table } from './inline.ts';
import { supportTimeline } from './timeline.ts';
import { stepBlocks } from './upgrade.ts';

export interface FleetPage {
  /** For a page that is kept up to date: it names no day of its own and counts no days, so it does not change overnight. */
  readonly isLasting?: boolean;
  readonly links?: Links;
  readonly maxBytes?: number;
}

export function formatFleetMarkdown(
  report: FleetReport,
  { isLasting = false, links = {}, maxBytes = Number.POSITIVE_INFINITY }: FleetPage = {},
): string {
  const { clusters, asOf } = report;
  const nameOf = namerOf(report);
  const late = clusters.filter(({ daysLeft }) => daysLeft !== null && daysLeft <= 0).length;
  const bill = clusters
    .filter((cluster) => isPaying(cluster, asOf))
    .reduce((sum, each) => sum + (each.extendedMonthlyPrice ?? 0), 0);
  const heading = `### ${plural(clusters.length, 'cluster')}${late > 0 ? `, ${figure(late)} overdue` : ''}${isLasting ? '' : ` on ${asOf}`}`;
  const row = (cluster: FleetCluster): string[] => [
    `${codeSpan(nameOf(cluster.id))}<br><sub>${placeLink(cluster, links)}</sub>`,
    versionText(cluster),
    dueText(cluster, isLasting),
    extendedText(cluster, asOf),
    cluster.headroom ? headroomPhrase(cluster.headroom) : '–',
    [
      nextWords(cluster.next),
      ...cluster.next.blockers.slice(0, 1).map((first) => `<sub>First: ${prose(first)}</sub>`),
    ].join('<br>'),
  ];
  const groups = partition(
    clusters.filter(({ next }) => next.version !== null && next.status !== 'newest'),
    ({ id, next }) => next.steps[0]?.group ?? id,
  );
  const notes = noteLines([...report.problems, ...report.notes]);
  return fitted(maxBytes, (most) =>
    page([
      clusters.length > 0 ? heading : noClusterSentence(report),
      bill > 0 && prose(`Extended support adds about $${figure(bill)} a month.`),
      clusters.length > 0 &&
        table(
          ['Cluster', 'Version', 'Due', 'Extended support', 'Headroom', 'Next minor'],
          clusters.slice(0, most).map(row),
        ),
      ...leftOut(clusters.length - most),
      clusters.some(({ version }) => version === null) && UNKNOWN_VERSION,
      ...supportTimeline(clusters, isLasting ? undefined : asOf),
      groups.length > 0 && '#### Next steps',
      ...firstOf(groups, most, (same) => nextStep(same, nameOf, asOf, links)),
      notes.length > 0 &&
        details(`Notes (${figure(notes.length)})`, firstOf(notes, most, (line) => `- ${prose(line)}`).join('\n')),
    ]),
  );
}

function isPaying({ support }: FleetCluster, asOf: string): boolean {
  return support?.extendedEnd != null && support.standardEnd <= asOf && asOf < support.extendedEnd;
}

function versionText({ support, version, isStated }: FleetCluster): string {
  if (version === null) return 'unknown';
  return `${support ? prose(support.release) : codeSpan(version)}${isStated ? '<br><sub>as stated</sub>' : ''}`;
}

function dueText({ due, dueFor, daysLeft }: FleetCluster, isLasting: boolean): string {
  if (due === null || daysLeft === null) return '–';
  const days = isLasting ? '' : daysLeft > 0 ? `in ${plural(daysLeft, 'day')}` : `${plural(-daysLeft, 'day')} ago`;
  const small = [days, dueFor && `for ${prose(dueFor)}`].filter(Boolean).join(', ');
  // The hyphens do not break, so that a narrow column keeps the day whole.
  const day = due.replaceAll('-', '\u2011');
  return `${daysLeft > 0 ? day : `⚠️\u00a0**${day}**`}${small && `<br><sub>${small}</sub>`}`;
}

function extendedText(cluster: FleetCluster, asOf: string): string {
  const { support, extendedMonthlyPrice } = cluster;
  if (!support?.extendedEnd) return '–';
  const until = endPhrase(support.extendedEnd, asOf);
  if (extendedMonthlyPrice === null || asOf >= support.extendedEnd) return until;
  const price = prose(`$${figure(extendedMonthlyPrice)} a month`);
  return `${isPaying(cluster, asOf) ? `**${price}**` : price}<br><sub>${until}</sub>`;
}

function nextStep(
  same: readonly [FleetCluster, ...FleetCluster[]],
  nameOf: (id: string) => string,
  asOf: string,
  links: Links,
): string {
  const { version, steps, blockers, reason } = same[0].next;
  const [first, ...later] = steps;
  const names = prose(listed(same.map(({ id }) => code(nameOf(id)))));
  if (!first) {
    const why = prose(`${capitalised(reason?.replace(/\.$/, '') ?? '')}.`);
    return [`**${names}** to ${version}: no plan. ${why}`, ...blockers.map((blocker) => `- ${prose(blocker)}.`)].join(
      '\n',
    );
  }
  // The table has the dates of support.
  const cautions = first.cautions.filter(({ rule }) => rule !== 'skew/end-of-support');
  const blocks = [
    ...stepBlocks({ ...first, cautions }, asOf, links),
    ...(later.length > 0
      ? ['After that:', later.map(({ title }, index) => `${index + 2}. ${prose(title)}`).join('\n')]
      : []),
  ];
  const count = steps.length > 1 ? `Step 1 of ${steps.length} to ${version}` : 'The step';
  return `**${names}**: ${prose(first.title)}.\n\n${details(count, blocks.join('\n\n'))}`;
}
