import { expect, test } from 'vitest';
import { TERMS } from '../../../src/platforms/env-settings/vocabulary.ts';
import { mentionsCluster } from '../../../src/platforms/self-managed/from-env/screening.ts';
import { screenOf } from '../../../src/sources/env/screen.ts';
import { memoryTree } from '../../../src/tree/overlay.ts';
import { checkFiles } from '../../support/check.ts';
import { env, script } from './support.ts';

async function filesWithClusters(files) {
  return (await checkFiles(files)).clusters.map(({ file }) => file);
}

test.each([
  ["an application's settings", env('WORKER_COUNT=4', 'NUM_WORKERS=2', 'NODE_VERSION=20.1.0', 'DNS_SERVER_IP=1.1.1.1')],
  ['a client', env('KUBECTL_VERSION=1.30.0', 'KUBECONFIG=a', 'KUBERNETES_SERVICE_HOST=10.0.0.1')],
  [
    "tools' own versions",
    env('MINIKUBE_VERSION=v1.26.1', 'KOPS_VERSION=1.30.0', 'TALOS_VERSION=v1.11.5', 'GO_VERSION=1.21'),
  ],
  ["more tools' own versions", env('KIND_VERSION=v0.23.0', 'KUBESPRAY_VERSION=v2.25.0')],
  ['a name that only ends alike', env('ISTIO_CONTROL_PLANE_VERSION=1.20.0', 'ENVTEST_K8S_VERSION=1.20.0')],
  ['a weak version', env('CONTROL_PLANE_VERSION=1.20.0')],
  ['a pod range alone', env('POD_CIDR=10.0.0.0/24')],
  ['a placeholder', env('KUBERNETES_VERSION=changeme')],
  ['an example', { '.env.example': 'KUBERNETES_VERSION=1.20.0' }],
  ['an application that is deployed to minikube', env('MINIKUBE_IP=192.168.49.2', 'WORKER_COUNT=4')],
  ['a k3s token', env('K3S_TOKEN=abc123', 'K3S_URL=https://10.0.0.1:6443')],
  ['a script that checks manifests', script('K8S_VERSION=1.20.0', 'kubeconform -kubernetes-version $K8S_VERSION .')],
  ['a script that downloads kubectl', script('KUBE_VERSION=v1.20.0', 'wget $MIRROR/$KUBE_VERSION/bin/kubectl')],
  ['a script that pins Go modules', script('KUBE_VERSION=24.2', 'go get k8s.io/kubelet@v0.$KUBE_VERSION')],
  ['a script that downloads the tests', script('K8S_VERSION=v1.20.0', 'curl -O $MIRROR/kubernetes-test.tar.gz')],
  ['a bare test cluster', script('kind create cluster')],
  ['advice that is only printed', script('echo "now run kubeadm init --pod-network-cidr=10.0.0.0/25"')],
  ['a script for EKS', script('K8S_VERSION=1.20', 'NODE_COUNT=3', 'eksctl create cluster --version $K8S_VERSION')],
  ['settings for AKS', env('K8S_VERSION=1.20', 'AKS_NAME=a')],
])('%s is no cluster', async (_, files) => expect(await filesWithClusters(files)).toEqual([]));

test.each([
  ['K8S_VER=1.30.4', '1.30.4'],
  ['kube_version=v1.30.4', 'v1.30.4'],
  ['TF_VAR_kubernetes_version=1.30', '1.30'],
  ['K8S_VERSION=v1.5.4_coreos.0', 'v1.5.4_coreos.0'],
  ['K8S_VERSION=1.30.x', '1.30'],
  ['RKE2_VERSION=v1.35.7+rke2r1', 'v1.35.7+rke2r1'],
  ['INSTALL_K3S_CHANNEL=v1.31', 'v1.31'],
  ['KIND_NODE_IMAGE=kindest/node:v1.35.1@sha256:0abc', 'v1.35.1'],
  ['KUBERNETES_VERSION=1.30.4\nCONTROL_PLANE_VERSION=1.31.0', '1.31.0'],
  ['KUBERNETES_VERSION=1.30.4\nMASTER_VERSION=7.1', '1.30.4'],
  ['K8S_VERSION=1.30.4\n./deploy.sh', '1.30.4'],
  ['K8S_NODE_VERSION=1.30.4', null],
  ['K8S_VERSION=$(cat VERSION)', null],
  ['CLUSTER_SUBNET=10.1.0.0/16\nSERVICE_SUBNET=10.2.0.0/16', null],
  ['curl -sfL https://get.k3s.io | sh -', null],
  ['SERVICE_SUBNET_V4=10.2.0.0/16\nkubeadm init --service-cidr $SERVICE_SUBNET_V4', null],
  ['KUBEADM_VERSION=1.30.4-1.1\nkubeadm init', '1.30'],
  ['KUBEADM_VERSION=1.30.4-1.1\nkubeadm init --config a.yaml', null],
  ['K8S_POD_CIDR=10.1.0.0/16\nK8S_SERVICE_CIDR=10.2.0.0/16', null],
])('%j is a cluster of version %s', async (text, version) => {
  expect((await checkFiles(env(text))).clusters).toMatchObject([{ platform: 'kubernetes', version }]);
});

test("kube-up's master is not counted among the nodes", async () => {
  expect((await checkFiles(env('KUBERNETES_PROVIDER=aws', 'KUBE_VERSION=1.3.0'))).clusters).toMatchObject([
    { maxNodes: 4 },
  ]);
});

const SETTINGS = 'K8S_VERSION=1.35.1\n';
test.each([
  ['scripts that add nothing', { 'a.env': SETTINGS, 'x.sh': '. a.env\nmake', 'y.sh': '. a.env' }, ['a.env']],
  ['a script that runs a tool', { 'a.env': SETTINGS, 'x.sh': '. a.env\nkubeadm init' }, ['x.sh']],
  ['files in one folder', { 'a.env': SETTINGS, 'b.env': SETTINGS }, ['a.env', 'b.env']],
  [
    'scripts that join the same two files',
    { 'a.env': SETTINGS, 'b.env': 'POD_CIDR=10.0.0.0/16', 'x.sh': '. a.env\n. b.env', 'y.sh': '. a.env\n. b.env' },
    ['x.sh'],
  ],
  [
    'a script that picks a file',
    { 'a.env': SETTINGS, 'b.env': SETTINGS, 'x.sh': 'case $1 in a) . a.env;; b) . b.env;; esac' },
    ['a.env', 'b.env'],
  ],
])('counts clusters once with %s', async (_, files, expected) =>
  expect(await filesWithClusters(files)).toEqual(expected),
);

const isRead = (files) => screenOf(memoryTree(files), mentionsCluster)('run.sh');
const passesScreen = (text) =>
  isRead({ 'run.sh': text, a: 'KUBERNETES_VERSION=1.35', 'a.env': 'KUBERNETES_VERSION=1.35' });

test('every anchor passes the screen', () => {
  const names = [...TERMS.anchorVersion.names, ...TERMS.pods.names, ...TERMS.openshiftVersion.names];
  expect(names.filter((name) => !passesScreen(`${name}=1`))).toEqual([]);
  expect(['. a', 'x; . a', 'if x; then . a; fi', 'source a'].every(passesScreen)).toBe(true);
  expect(passesScreen('cp a . && make\nPORT=1')).toBe(false);
});

test.each([
  ['kubectl get pods --kubeconfig=$POD_NAME', false],
  ['# kubeadm init, then source a', false],
  ['echo "Run: source a"', false],
  ['echo "$(kubeadm init)"', true],
  ['kubernetes.version=1.35', true],
  ['export $(cat a.env)', true],
  ['export \\\n  $(cat a.env)', true],
  ['if ! . ./a.env; then exit 1; fi', true],
  ['[ -f a.env ] && \\. a.env', true],
  ['case $1 in prod) . ./a.env ;; esac', true],
  ["bash -c 'source a.env'", true],
  ['STAGE=prod . ./a.env', true],
  ['pip install --target . requests', false],
  ['TF_VAR_cluster_version=1.35', true],
  ['CLUSTER_SUBNET_V4=10.128.0.0/14', true],
  ['WORKER_MACHINE_COUNT=3', true],
  ['KUBE_APISERVER_OPTS=--service-cluster-ip-range=10.96.0.0/12', true],
])('the screen takes %j: %s', (text, passes) => expect(passesScreen(text)).toBe(passes));

const PLAIN = 'PORT=1';
const PINNED = 'KUBERNETES_VERSION=1.35';
test.each([
  ['a file with no setting', 'source "$ROOT/lib/env.sh"', { 'lib/env.sh': PLAIN }, false],
  ['the same, saved with CRLF', '. ./lib/env.sh\r\nmake\r\n', { 'lib/env.sh': PLAIN }, false],
  ['itself', 'source ./run.sh', {}, false],
  ['a file with a setting', 'source "$ROOT/lib/env.sh"', { 'lib/env.sh': PINNED }, true],
  ['a file that sources one', 'source lib/env.sh', { 'lib/env.sh': '. ../pins', pins: PINNED }, true],
  ['a name that such a file has too', 'source lib/env.sh', { 'lib/env.sh': PLAIN, 'prod/env.sh': PINNED }, true],
  ['a computed name', 'source "lib/$STAGE.sh"', { 'lib/env.sh': PLAIN }, true],
  ['a name with a computed start', 'source "$STAGE"env.sh', { 'env.sh': PLAIN }, true],
  ['two files on a line', 'source env.sh && source "$MORE"', { 'env.sh': PLAIN }, true],
  ['a file among dependencies', 'cd node_modules/x\n. ./env.sh', { 'lib/env.sh': PLAIN }, true],
  ['a file that the checkout lacks', 'source submodule/env.sh', { 'lib/env.sh': PLAIN }, true],
])('a script that sources %s is read only if it may matter', (_, script, others, expected) =>
  expect(isRead({ 'run.sh': script, ...others })).toBe(expected),
);

test('only a fault that hides a setting is a problem', async () => {
  const { problems } = await checkFiles({
    'odd.sh': 'kubectl get pods\necho "open\n',
    'cluster.env': 'NAME="open\nK8S_VERSION=1.35.1\n',
  });
  expect(problems).toMatchObject([{ file: 'cluster.env', line: 1 }]);
});

test.each(Object.values(TERMS).flatMap(({ names }) => names.slice(0, 1)))(
  'a secret in %s is never printed',
  async (name) => {
    const report = await checkFiles(env('K3S_VERSION=v1.20.1+k3s1', 'CLUSTER_CIDR=10.0.0.0/25', `${name}=hunter2`));
    expect(JSON.stringify(report)).not.toContain('hunter2');
  },
);

test('no fix quotes a line that holds more than the value', async () => {
  const report = await checkFiles(
    env('SERVER_COUNT=3', 'INSTALL_K3S_EXEC="--token hunter2 --cluster-cidr 10.0.0.0/24"'),
  );
  expect(report.findings.map(({ rule }) => rule)).toEqual(['cidr/pod-range-too-small']);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

test('tells of a script about clusters of which nothing can be read', async () => {
  const { notes } = await checkFiles({ 'up.sh': '#!/bin/sh\rkubeadm init --kubernetes-version 1.33.1\r' });
  expect(notes).toMatchObject([{ file: 'up.sh', message: expect.stringContaining('CR alone') }]);
});
