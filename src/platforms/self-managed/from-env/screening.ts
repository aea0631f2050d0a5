import type { Problem } from '../../../core/diagnostics.ts';
import type { EnvFile } from '../../../readers/env/env-file.ts';
import { BUNDLES, spellingsOf, TERMS } from '../../env-settings/vocabulary.ts';
import { configurationsIn } from './here-documents.ts';

const ANCHOR_NAMES = new Set<string>([...TERMS.anchorVersion.names, ...TERMS.pods.names]);
const TELLING_NAMES = [...ANCHOR_NAMES, ...TERMS.provider.names, ...BUNDLES.map(([name]) => name)];
/** An env file may part the words of a name with dots or dashes. */
const TELLING_NAME = new RegExp(`(${TELLING_NAMES.join('|').replaceAll('_', '[_.-]')})\\b`, 'i');
/** Each tool's programs and variables hold one of these, as does each name whose loss is a problem. */
const TOOL =
  /kubeadm|kubelet|kube-(up|api|controller)|minikube|k3[sd]|rke2|kops|(?<!\.)kind(?!:)|talos|openshift|clusterctl|.machine.count|number.of.k8s|aws.kube.|subnet.v[46]|TF_VAR_/i;

/** A cheap test of a script's commands. Where it is false of them, and of all that they source, they give no cluster. */
export function mentionsCluster(commands: string): boolean {
  return TOOL.test(commands) || TELLING_NAME.test(commands);
}

export function knowsName(variable: string): boolean {
  const names: string[] = [...Object.values(TERMS).flatMap((term) => term.names), ...BUNDLES.map(([name]) => name)];
  return spellingsOf(variable).some((name) => names.includes(name));
}

/** Whether a variable of this name can make a cluster of its file or root module. */
export function isAnchorName(variable: string): boolean {
  return spellingsOf(variable).some((name) => ANCHOR_NAMES.has(name) || name.startsWith('NUMBER_OF_K8S_'));
}

/** The faults that cost us a setting. A script that is no concern of ours may be as odd as it likes. */
export function problemsOfEnvFile(script: EnvFile): Problem[] {
  const matters = (name: string): boolean =>
    /^TF_VAR_|^OPENSHIFT_VERSION$|^INSTALL_K3S_EXEC$/.test(name) || isAnchorName(name);
  const costly = script.problems.filter(({ lost }) => lost.some(matters));
  return [...costly.map(({ file, line, message }) => ({ file, line, message })), ...configurationsIn(script).problems];
}
