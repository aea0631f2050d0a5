import { describe, expect, it } from 'vitest';
import { importEksInstanceTypes } from '../../scripts/refresh/eks-instance-types.ts';
import calendarData from '../../src/catalog/data/eks-calendar.json' with { type: 'json' };
import components from '../../src/catalog/data/eks-components.json' with { type: 'json' };
import instanceTypes from '../../src/catalog/data/eks-instance-types.json' with { type: 'json' };
import { lastKubernetesFor } from '../../src/catalog/eks.ts';
import { instanceLimits } from '../../src/catalog/eks-instance-types.ts';
import { eksComponents, eksInstanceTypes } from '../../src/catalog/eks-schema.ts';
import { calendar } from '../../src/catalog/schema.ts';
import { versionOf } from '../../src/core/version.ts';

describe('the EKS catalogue', () => {
  it.each([
    ['calendar', calendar, calendarData],
    ['components', eksComponents, components],
    ['instance types', eksInstanceTypes, instanceTypes],
  ])('holds its %s to the schema', (_, schema, data) => {
    expect(schema.safeParse(data).error).toBeUndefined();
  });

  it('lists every minor once, newest first', () => {
    const minors = calendarData.releases.map(({ line }) => versionOf(line).minor);
    expect(minors).toEqual(minors.map((_, index) => minors[0] - index));
  });

  it.each([
    ['t3.small', 3, 4, true],
    ['t3a.small', 2, 4, true],
    ['m4.large', 2, 10, false],
    ['p3.2xlarge', 4, 15, false],
    ['m5.metal', 15, 50, true],
  ])('knows %s', (type, interfaces, addresses, takesPrefixes) => {
    expect(instanceLimits(type)).toEqual({ interfaces, addresses, takesPrefixes });
  });

  it.each(['z99.huge', 'constructor', '__proto__'])('has no type %s', (type) => {
    expect(instanceLimits(type)).toBeUndefined();
  });

  it.each([
    ['1.6.6', '1.22'],
    ['1.9.3', '1.28'],
    ['1.11.4', '1.34'],
    ['1.12.1', '1.36'],
    ['1.13.2', undefined],
  ])('lets CoreDNS %s run up to %s', (coreDns, kubernetes) => {
    expect(lastKubernetesFor(versionOf(coreDns))?.text).toBe(kubernetes);
  });
});

describe('the import of instance types', () => {
  const goRow = (name, hypervisor, metal = false) =>
    `\t"${name}": {\n\t\tENILimit: 60,\n\t\tIPv4Limit: 10,\n\t\tNetworkCards: []NetworkCard{\n\t\t\t{\n\t\t\t\tMaximumNetworkInterfaces: 3,\n\t\t\t},\n\t\t},\n\t\tHypervisorType: "${hypervisor}",\n\t\tIsBareMetal: ${metal},\n\t},\n`;
  const jsonRow = (instanceType) =>
    `${JSON.stringify({ instanceType, defaultMaxENIs: 4, ipv4AddressesPerInterface: 15 })}\n`;
  const texts = {
    cniLimits: goRow('b1.old', 'xen') + goRow('a1.metal', 'unknown', true) + goRow('c1.both', 'nitro'),
    instanceInfo: jsonRow('b1.old') + jsonRow('c1.both') + jsonRow('d1.new'),
  };

  it.each(['\n', '\r\n'])('joins the two sources, with line end %j', (end) => {
    const saved = {
      cniLimits: texts.cniLimits.replaceAll('\n', end),
      instanceInfo: texts.instanceInfo.replaceAll('\n', end),
    };
    expect(Object.entries(importEksInstanceTypes(saved, '2026-01-01').types)).toEqual([
      ['a1.metal', [3, 10, true]],
      ['b1.old', [4, 15, false]],
      ['c1.both', [4, 15, true]],
      ['d1.new', [4, 15, true]],
    ]);
  });

  it.each([
    ['an empty table', { cniLimits: '404: Not Found' }, /lists no types/],
    ['an empty list', { instanceInfo: '\n' }, /lists no types/],
    ['a renamed field', { instanceInfo: '{"instanceType":"a1.large","enis":3}' }, /defaultMaxENIs/],
  ])('refuses %s', (_, change, message) => {
    expect(() => importEksInstanceTypes({ ...texts, ...change }, '2026-01-01')).toThrow(message);
  });
});
