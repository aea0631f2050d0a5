import { NAMED_CONDITIONS } from '../../catalog/known-issues/catalogue.ts';
import { type Condition, isList, itemsOf } from '../../catalog/known-issues/condition.ts';
import type { Known, Unknown } from '../../core/fact.ts';
import type { Workload } from '../../model/installed.ts';
import { fittingWorkloads } from './fitting-workloads.ts';
import { follow, type TriggerNode } from './nodes.ts';
import { matchPattern } from './patterns.ts';

/** One way in which a condition holds. */
export interface Proof {
  /** The values that matched, in the order of the trigger. */
  readonly evidence: readonly Known<unknown>[];
  readonly workload?: Workload;
  /** What the alternative that matched adds to the message. */
  readonly says?: string;
}

/** With no proof, a condition is false, unless there is a doubt. */
export interface ConditionResult {
  readonly proofs: readonly Proof[];
  readonly doubt?: Unknown;
}

const FALSE: ConditionResult = { proofs: [] };
const TRUE: ConditionResult = { proofs: [{ evidence: [] }] };

export function testCondition(condition: Condition, node: TriggerNode): ConditionResult {
  if (isList(condition)) return anyOf(condition.map((alternative) => testCondition(alternative, node)));
  if (typeof condition === 'object')
    return allOf(Object.entries(condition), ([key, inner]) => testKey(key, inner, node));
  const match = matchPattern(condition, node);
  if (!match) return FALSE;
  if (!match.known) return { proofs: [], doubt: match };
  return node.isOfBase ? TRUE : { proofs: [{ evidence: [match] }] };
}

function testKey(key: string, condition: Condition, node: TriggerNode): ConditionResult {
  const named = key === 'has' && typeof condition === 'string' ? NAMED_CONDITIONS.get(condition) : undefined;
  if (named) return testCondition(named, node);
  switch (key) {
    case 'any':
      return testCondition(condition, node);
    case 'all':
      return allOf(itemsOf(condition), (each) => testCondition(each, node));
    case 'not': {
      const { proofs, doubt } = testCondition(condition, node);
      return proofs.length > 0 ? FALSE : doubt ? { proofs: [], doubt } : TRUE;
    }
    case 'says':
      return { proofs: [{ evidence: [], says: String(condition) }] };
    case 'shared':
      // It compares the places that a path reaches, so `testPath` applies it.
      return TRUE;
    default:
      return testPath(key, condition, node);
  }
}

function testPath(path: string, condition: Condition, start: TriggerNode): ConditionResult {
  const { items, rest } = follow(path, start);
  const tested: Tested[] = [];
  const { nodes, mayProve } = path === 'workload' ? fittingWorkloads(items, condition) : { nodes: items };
  let isInDoubt = false;
  for (const node of nodes) {
    // Only the first doubt is reported.
    if (isInDoubt && (node.uncertain || mayProve?.has(node) === false)) continue;
    const own = testCondition(condition, node);
    if (isFalse(own)) continue;
    const verdict = about(node, own);
    tested.push({ node, verdict });
    isInDoubt ||= verdict.doubt !== undefined;
  }
  if (tested.length === 0 && !rest) return FALSE;
  const keys = typeof condition === 'object' && !isList(condition) ? condition.shared : undefined;
  const kept = keys ? sharing(itemsOf(keys).map(String), tested) : tested;
  return anyOf([...kept.map(({ verdict }) => verdict), { proofs: [], doubt: rest }]);
}

interface Tested {
  readonly node: TriggerNode;
  readonly verdict: ConditionResult;
}

function isFalse({ proofs, doubt }: ConditionResult): boolean {
  return proofs.length === 0 && !doubt;
}

/** What holds of a thing that may not be in the cluster is only a doubt. */
function about({ workload, uncertain }: TriggerNode, verdict: ConditionResult): ConditionResult {
  if (uncertain && verdict.proofs.length > 0) return { proofs: [], doubt: uncertain };
  if (!workload || verdict.proofs.length === 0) return verdict;
  const proofs = verdict.proofs.map(({ evidence, workload: own = workload, says }) => ({
    evidence,
    workload: own,
    says,
  }));
  return { proofs, doubt: verdict.doubt };
}

/** Drops each match unless another workload's has the same values at these paths. */
function sharing(paths: readonly string[], tested: readonly Tested[]): Tested[] {
  const owners = new Map<string, Set<unknown>>();
  const keyed = tested.map((each) => {
    const texts = paths.map((path) => follow(path, each.node).items[0]?.text());
    const key = JSON.stringify(texts.map((text) => text?.known && text.value));
    const isMatch = each.verdict.proofs.length > 0;
    if (isMatch) owners.set(key, (owners.get(key) ?? new Set()).add(each.node.workload ?? each.node));
    return { each, key, isMatch, doubt: texts.find((text) => text && !text.known) as Unknown | undefined };
  });
  return keyed.flatMap(({ each, key, isMatch, doubt }) => {
    if (isMatch && doubt) return { ...each, verdict: { proofs: [], doubt } };
    return !isMatch || (owners.get(key)?.size ?? 0) > 1 ? each : [];
  });
}

/** One proof is kept for each workload, as each gets a finding of its own. */
function anyOf(verdicts: readonly ConditionResult[]): ConditionResult {
  if (verdicts.every(isFalse)) return FALSE;
  const proofs = new Map<Workload | undefined, Proof>();
  for (const proof of verdicts.flatMap((verdict) => verdict.proofs)) {
    if (!proofs.has(proof.workload)) proofs.set(proof.workload, proof);
  }
  return { proofs: [...proofs.values()], doubt: verdicts.find(({ doubt }) => doubt)?.doubt };
}

/** It stops at the first that is false, so a trigger puts what is cheap to read first. */
function allOf<T>(parts: readonly T[], test: (part: T) => ConditionResult): ConditionResult {
  let { proofs } = TRUE;
  let doubt: Unknown | undefined;
  for (const part of parts) {
    const verdict = test(part);
    if (isFalse(verdict)) return FALSE;
    doubt ??= verdict.doubt;
    proofs = proofs.flatMap((proof) =>
      (proof.workload ? verdict.proofs.slice(0, 1) : verdict.proofs).map((next) => ({
        evidence: [...proof.evidence, ...next.evidence],
        workload: proof.workload ?? next.workload,
        says: proof.says ?? next.says,
      })),
    );
  }
  return { proofs, doubt };
}
