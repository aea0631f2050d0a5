import { addonNamed } from '../../catalog/addons/catalogue.ts';
import type { AddonData } from '../../catalog/addons/schema.ts';
import { type Known, type Unknown, unknown } from '../../core/fact.ts';
import type { Addon } from '../../model/installed.ts';
import type { VersionedComponent } from '../../model/version-policy.ts';
import { partition } from '../../util/maps.ts';
import { code, listed, plural } from '../../util/words.ts';
import { isAtHome } from '../chart-names.ts';
import { autoscalerComponents } from './autoscaler.ts';
import { fitComponent } from './fit.ts';
import { upgradeComponent } from './upgrade-path.ts';

const MOST_NAMED = 6;
/** What follows the last slash of an address may be a token, and is then not printed. */
const CHART_NAME = /^[a-z][a-z0-9/-]{0,50}$/;

/** What the add-ons of one cluster are held to, and one unknown for all the charts that the data lacks. */
export function componentsOf(addons: readonly Addon[]): VersionedComponent[] {
  const lacking = new Set<string>();
  const components = partition(addons, ({ name }) => name).flatMap((namesakes) =>
    namesakes.flatMap((addon, index) => {
      const { kind, name, release, version } = addon;
      if (kind === 'chart' && name === 'cluster-autoscaler') return autoscalerComponents(addon);
      const data = !release || isAtHome(name, release.repository) ? addonNamed(name) : undefined;
      // One with no pinned version gets the newest, and is left alone.
      if (data && !version) return [];
      const id = index === 0 ? name : `${name}#${index + 1}`;
      const fit = data && version && fitComponent(data, addon, version, id);
      if (!fit && kind === 'chart') lacking.add(name);
      return [
        fit && { ...fit, levelWith: levelWith(data, addon, addons) },
        data && upgradeComponent(data, addon, `${id} upgrade`),
      ].filter((each) => each !== undefined);
    }),
  );
  return lacking.size > 0 ? [lackingComponent([...lacking].sort()), ...components] : components;
}

/** One that is on another version, as in a canary upgrade, is apart on purpose. */
function levelWith(
  { releasedWith = [] }: AddonData,
  { version: own }: Addon,
  addons: readonly Addon[],
): Known<string>[] {
  if (releasedWith.length === 0) return [];
  return addons.flatMap(({ name, version }) =>
    releasedWith.includes(name) && own?.known && version?.known && version.value === own.value ? version : [],
  );
}

/** What was not read is never found not to fit, so it needs no policy and no advice. */
export function unreadComponent(id: string, fits: Unknown): VersionedComponent {
  return { kind: 'addon', id, label: id, fits, incompatible: () => undefined, successor: () => ({ advice: '' }) };
}

function lackingComponent(names: readonly string[]): VersionedComponent {
  const shown = names.map((name) => (CHART_NAME.test(name) ? code(name) : 'one with an unusual name'));
  const reason = `the bundled data does not cover ${plural(names.length, 'chart')}, by name, repository or version: ${listed(shown, MOST_NAMED)}`;
  return { ...unreadComponent('charts without data', unknown(reason)), lacksData: true };
}
