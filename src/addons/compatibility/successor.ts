import { linesBetween, releasesFor } from '../../catalog/addons/compatibility.ts';
import { knownIssues } from '../../catalog/known-issues/catalogue.ts';
import { coverage, spanOfText } from '../../catalog/known-issues/ranges.ts';
import { compareMinors, compareVersions, parseVersion, type Version, versionOf } from '../../core/version.ts';
import type { Successor } from '../../model/version-policy.ts';
import { listed } from '../../util/words.ts';
import { type Install, lineOf, numberingOf, releaseOf } from './installed-release.ts';

/** What an add-on should move to for a Kubernetes line. `name` is what the advice calls it. */
export function successorOf(install: Install, name: string, kubernetes: Version): Successor {
  const { data, addon, version } = install;
  const own = spanOfText(version.value);
  const releases = releasesFor(data, kubernetes, numberingOf(addon));
  const first = releases.find(({ from, fits }) => fits && own && coverage(own, [`<${from.text}`]) === 'all')?.from;
  if (!first) {
    const lastFitting = releases.findLastIndex(({ fits }) => fits);
    const bound = lastFitting < 0 ? undefined : releases[lastFitting + 1]?.from;
    if (bound) return { advice: `Keep ${name} below ${bound.text} until the cluster is upgraded` };
    return { advice: `Move ${name} to a release that lists Kubernetes ${kubernetes.text}` };
  }
  const next = patched(data.chart, first);
  const which = `the first release for Kubernetes ${kubernetes.text}${next === first ? '' : ' with its known issues fixed'}`;
  const [from, to] = [version.value, next.text].map((value) => lineOf(releaseOf(data, addon, { ...version, value })));
  const stops = from && to ? linesBetween(data, from, to) : [];
  const through = data.upgrades?.stops ? `by way of ${listed(stops.map(({ text }) => text))}` : 'a minor at a time';
  const edit = { fact: version, to: (version.value.startsWith('v') ? 'v' : '') + next.text };
  return {
    advice: `Move ${name} to ${next.text}, ${which}, or a later one${stops.length > 0 ? `, ${through}` : ''}`,
    [stops.length === 0 && isOneEdit(install, next) ? 'replacement' : 'placeholder']: edit,
  };
}

/** The last patch of the same line that fixes a known issue, so that the advice brings in none. */
function patched(chart: string, release: Version): Version {
  const component = `chart:${chart}`;
  return knownIssues()
    .filter((issue) => issue.component === component)
    .flatMap(({ fixed = [] }) => fixed.map(versionOf))
    .filter((fix) => compareMinors(fix, release) === 0)
    .reduce((latest, fix) => (compareVersions(fix, latest) > 0 ? fix : latest), release);
}

/** Several minors are one edit only where the project names the lines at which a migration is due. */
function isOneEdit({ data, addon, version }: Install, next: Version): boolean {
  const own = parseVersion(version.value);
  if (addon.kind === 'managed' || own?.patch === undefined || own.major !== next.major) return false;
  if (own.minor === next.minor) return true;
  const stops = data.upgrades?.stops;
  return own.major > 0 && (stops ? !stops.includes(`${own.major}.${own.minor}`) : next.minor === own.minor + 1);
}
