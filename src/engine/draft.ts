import type { Finding, Place, Status } from '../core/report.ts';
import { type Assessment, type Fault, identityOf } from './assess.ts';
import type { Change } from './change.ts';
import type { SiteKey } from './estate.ts';
import { distinctPlaces, locate, spotsOf } from './placement.ts';
import { addressInPlan } from './planned-site.ts';

/** A finding, with paths from the root of the tree, before waivers and fixes. */
export interface Draft {
  readonly finding: Finding;
  readonly key: SiteKey;
  /** Finds the fault again in another evaluation of its site; see `faultKey`. */
  readonly faultKey: string;
  readonly clusterLabel: string | undefined;
  /** Every line that leads to it. A waiver on any of them covers it. */
  readonly places: readonly Place[];
}

interface Setting {
  readonly key: SiteKey;
  readonly clusterId: string | null;
  readonly change: Change | undefined;
  /** `isWritten` tells whether a changed line is among the fault's origins. */
  readonly statusOf: (fault: Fault, isWritten: boolean) => Status;
}

export function draftsOf(assessment: Assessment, { key, clusterId, change, statusOf }: Setting): Draft[] {
  const { cluster, faults, owner } = assessment;
  return faults.map((fault) => {
    const trails = spotsOf(fault, change);
    const spots = trails.flat();
    const isWritten = spots.some((spot) => spot.isWritten);
    const status = statusOf(fault, isWritten);
    const { rule, severity, message, subject } = fault;
    const location = locate(fault, trails, owner.origin, status !== 'existing');
    return {
      finding: {
        rule,
        severity,
        status,
        ...location,
        message: message + addressInPlan(fault, owner),
        cluster: clusterId,
        subject,
        references: [...fault.references],
      },
      key,
      faultKey: faultKey(assessment, fault),
      clusterLabel: cluster?.label,
      // The instances of one block all lead through the same lines.
      places: [location, ...distinctPlaces(spots.map(({ span, line }) => ({ file: span.source.path, line })))],
    };
  });
}

export function faultKey({ cluster }: Assessment, fault: Fault): string {
  return `${cluster?.address ?? cluster?.label ?? ''}\n${identityOf(fault)}`;
}
