import type { Members } from '../../core/data.ts';
import { filledText, knownText } from '../../core/filled-text.ts';
import type { Field, Resource } from '../../readers/terraform/root-instance.ts';
import { fitsWildcards } from '../../util/wildcards.ts';

/** Undefined where the files cannot tell. */
export type FilterMatch = boolean | undefined;

/** One thing that a data source asks of a VPC or subnet. */
export interface Criterion {
  /** As EC2 names its filters: `tag:Name`, `vpc-id`. Undefined where it cannot be read. */
  readonly name: string | undefined;
  /** Any one may fit. */
  readonly values: Members<Field>;
}

const PART_OF_ZONE = /\d|east|west|north|south|central|(?:^|-)[a-z]{2}-?$/;

const FILTER_OF_ARGUMENT = [
  ['vpc_id', 'vpc-id'],
  ['cidr_block', 'cidr-block'],
  ['availability_zone', 'availability-zone'],
  ['availability_zone_id', 'availability-zone-id'],
] as const;

const ARGUMENT_OF_FILTER = new Map<string, string>([
  ...FILTER_OF_ARGUMENT.map(([argument, filter]) => [filter, argument] as const),
  ['cidr', 'cidr_block'],
  ['cidrBlock', 'cidr_block'],
  ['availabilityZone', 'availability_zone'],
  ['map-public-ip-on-launch', 'map_public_ip_on_launch'],
]);

export function criteriaOf({ body }: Resource): Criterion[] {
  const [tags, filters] = [body.get('tags').entries(), body.get('filter').list()];
  const isDefault = ['default', 'default_for_az'].some(
    (name) => ![undefined, 'false'].includes(knownText(body.get(name))),
  );
  return [
    ...FILTER_OF_ARGUMENT.filter(([argument]) => filledText(body.get(argument))).map(([argument, name]) => ({
      name,
      values: { items: [body.get(argument)] },
    })),
    ...tags.items.map(([key, value]) => ({ name: `tag:${key}`, values: { items: [value] } })),
    ...filters.items.map((filter) => ({ name: knownText(filter.get('name')), values: filter.get('values').list() })),
    ...(tags.rest || filters.rest || isDefault ? [{ name: undefined, values: { items: [] } }] : []),
  ];
}

/** Judges every filter that reads the candidate's own settings. */
export function meets(candidate: Resource, { name, values }: Criterion): FilterMatch {
  if (name === undefined) return undefined;
  if (name === 'state') return true;
  if (name.startsWith('tag:')) {
    const tag = tagOf(candidate, name.slice('tag:'.length));
    return tag.presence === 'omitted' ? false : anyValue(values, (value) => fitsPattern(tag, value));
  }
  if (name === 'tag-key') return anyValue(values, (value) => hasTag(candidate, knownText(value)));
  const argument = ARGUMENT_OF_FILTER.get(name);
  return argument ? anyValue(values, (value) => fitsPattern(candidate.body.get(argument), value)) : undefined;
}

export function anyValue({ items, rest }: Members<Field>, fits: (value: Field) => FilterMatch): FilterMatch {
  const verdicts = items.map(fits);
  if (verdicts.includes(true)) return true;
  return rest || verdicts.includes(undefined) ? undefined : false;
}

/** The resource's own tag, or else its provider's default. */
export function tagOf(resource: Resource, key: string): Field {
  const own = resource.body.get('tags', key);
  return own.presence === 'omitted' ? resource.provider().get('default_tags', 'tags', key) : own;
}

function hasTag(resource: Resource, key: string | undefined): FilterMatch {
  if (key === undefined || /[*?]/.test(key)) return undefined;
  const { presence } = tagOf(resource, key);
  return presence === 'unknown' ? undefined : presence === 'set';
}

function fitsPattern(setting: Field, pattern: Field): FilterMatch {
  const wanted = knownText(pattern);
  if (wanted === undefined) return undefined;
  const text = setting.string();
  return text?.known ? matchesWildcards(text.value, wanted) : fitsWithAnyZone(setting, wanted);
}

/** Subnets are often named "main-private-${zone}" with the zone read at plan time, and found by the part before it. */
function fitsWithAnyZone(name: Field, pattern: string): FilterMatch {
  const [, open, part] = /^(\*?)([^*?]+)\*$/.exec(pattern) ?? [];
  const [start, ...others] = name.fragments().items;
  const endsInZone = name.target()?.type === 'aws_availability_zones' && others.length === 0;
  if (part === undefined || !endsInZone || !start?.known || !/^\w/.test(start.value)) return undefined;
  if (open ? start.value.includes(part) : start.value.startsWith(part)) return true;
  const mayReachZone = open ? PART_OF_ZONE.test(part) : part.startsWith(start.value);
  return mayReachZone ? undefined : false;
}

/** EC2's `*` and `?`. A glob library would treat `/`, brackets and braces as special, and tags hold them as text. */
function matchesWildcards(text: string, pattern: string): boolean {
  if (!pattern.includes('?')) return fitsWildcards(pattern, text);
  const { RE2JS }: typeof import('re2js') = require('re2js');
  const expression = [...pattern].map((sign) => (sign === '*' ? '.*' : sign === '?' ? '.' : RE2JS.quote(sign)));
  return RE2JS.matches(expression.join(''), text);
}
