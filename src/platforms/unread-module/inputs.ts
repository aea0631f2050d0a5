import { posix } from 'node:path';
import type { Known } from '../../core/fact.ts';
import type { Input, UnreadCall, UnreadScreen } from '../../readers/terraform/unread-calls.ts';
import { stageOf, wordsOf } from '../../util/stages.ts';

/** What the inputs of a module that cannot be read say of a cluster. */

const WORDS = '(?:kubernetes|k8s|kube|eks|aks|gke|cluster|master|control_?plane|orchestrator)';
const VERSION_NAME = new RegExp(`${WORDS}_?version$`, 'i');
const CLUSTER_NAME = new RegExp(`(?:^|_)${WORDS}s?(?:_config|_settings)?$`, 'i');
const MENTION = new RegExp(WORDS, 'i');
const ADDONS = '(?:addons?|kube[_-]?proxy|core_?dns|vpc[_-]?cni|ebs[_-]?csi)';
/** It looks behind, as a search for one word is several times faster than a search for any of many. */
const VERSION_MENTION = new RegExp(`version\\b(?<=(?:${WORDS}_?|${ADDONS}\\w{0,30})version)`, 'i');
const ADDON_VERSION = new RegExp(`${ADDONS}.*version$`, 'i');
const VERSION = /^v?1\.\d{1,2}(?:\.\d+)?(?:[-+].+)?$/;

/** In the name or source of a module, or the path of an input, these say that it is for a part of a cluster. */
const PART = /add-?_?ons?|charts?|helm|karpenter|autoscaler|irsa|node|pool|worker|agent/i;
/** Only a module that joins an existing cluster is given these. */
const OF_EXISTING_CLUSTER =
  /(?:cluster_(?:id|endpoint|ca_cert\w*|certificate_authority_data)|oidc_(?:provider|issuer)(?:_arn|_url)?)$/i;

/** The words from which modules for clusters and their pools are named. The first group must be among them. */
const PLATFORM_WORD = /^(?:kubernetes|k8s|eks|aks|gke)$/;
const NEUTRAL_WORD =
  /^(?:clusters?|nodes?|(?:node)?(?:pool|group)s?|engine|private|managed|main|this|terraform|tf|modules?|aws|azure(?:rm)?|google|gcp|v?\d+)$/;
const POOLS = /(?:^|_)(?:node|worker)_?(?:pool|group)s$/i;
const SIZE_OR_RANGE = /cidr|subnet|range|node|worker|(?:min|max|desired)_|(?:instance|machine)_type|vm_size/i;

export type VersionInput = Input & { readonly value: Known<string> };

export const UNREAD_SCREEN: UnreadScreen = {
  isTellingCall: (words, names) =>
    MENTION.test(words) || names.some((name) => CLUSTER_NAME.test(name) || ADDON_VERSION.test(name)),
  isTellingText: (text) => VERSION_MENTION.test(text),
  isWanted: (call) =>
    kubernetesVersions(call.inputs).length + addonVersions(call.inputs).length > 0 || looksLikeCluster(call),
};

/** Whether a call is taken for a cluster or pool by its names alone. A module such as `eks-irsa` is not. */
export function looksLikeCluster({ name, id = '', inputs }: Pick<UnreadCall, 'name' | 'id' | 'inputs'>): boolean {
  // A registry address ends with the provider.
  const names = [name, id.replace(/\/(?:aws|azurerm|google)$/, '')].map((each) => wordsOf(posix.basename(each)));
  const isOf =
    (wanted: RegExp) =>
    (words: readonly string[]): boolean =>
      words.some((word) => wanted.test(word)) &&
      words.every((word) => PLATFORM_WORD.test(word) || NEUTRAL_WORD.test(word) || stageOf(word));
  const isNamed = (wanted: RegExp): boolean => names.some(isOf(wanted));
  const isGiven = (wanted: RegExp): boolean => inputs.some(({ path }) => path.some((key) => wanted.test(key)));
  // An organisation's module may decide all by itself, so that its call gives no more than a name.
  if (names.every(isOf(/^(?:eks|aks|gke)$/)) && !isGiven(OF_EXISTING_CLUSTER)) return true;
  return (isNamed(PLATFORM_WORD) && isGiven(SIZE_OR_RANGE)) || (isNamed(/^clusters?$/) && isGiven(POOLS));
}

/** A version that is read from a resource, or given beside one's attributes, is of a cluster that is declared elsewhere. */
export function kubernetesVersions(inputs: readonly Input[]): VersionInput[] {
  if (inputs.some(({ readFrom }) => readFrom?.endsWith('_cluster'))) return [];
  return inputs.filter((input): input is VersionInput => {
    const { path, value, readFrom } = input;
    if (readFrom || !value.known || !VERSION.test(value.value)) return false;
    const name = path.findLast((key) => !/^\d+$/.test(key)) ?? '';
    const isInCluster =
      path.some((key) => CLUSTER_NAME.test(key)) && !path.some((key) => /addon|chart|helm/i.test(key));
    return VERSION_NAME.test(name) || (name === 'version' && isInCluster);
  });
}

/** One for each cluster that the module is likely to make. */
export function controlPlaneVersions({ name, id = '', inputs }: UnreadCall): VersionInput[] {
  const isForPart = [name, id].some((words) => PART.test(words.split('/').slice(-2).join('/')));
  if (isForPart || inputs.some(({ path }) => OF_EXISTING_CLUSTER.test(path.at(-1) ?? ''))) return [];
  const versions = kubernetesVersions(inputs).filter(({ path }) => !path.some((key) => PART.test(key)));
  // On AKS, the orchestrator's version is that of the nodes, unless nothing else is given.
  const ofControlPlane = versions.filter(({ path }) => !/orchestrator/i.test(path.join()));
  return ofControlPlane.length > 0 ? ofControlPlane : versions;
}

export function addonVersions(inputs: readonly Input[]): Input[] {
  return inputs.filter(
    ({ path, value }) =>
      ADDON_VERSION.test(path.join('.')) &&
      !VERSION_NAME.test(path.at(-1) ?? '') &&
      value.known &&
      /^v?\d+\.\d+/.test(value.value),
  );
}
