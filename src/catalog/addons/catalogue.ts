import argoCd from '../data/addons/argo-cd.json' with { type: 'json' };
import awsEbsCsiDriver from '../data/addons/aws-ebs-csi-driver.json' with { type: 'json' };
import awsEfsCsiDriver from '../data/addons/aws-efs-csi-driver.json' with { type: 'json' };
import awsLoadBalancerController from '../data/addons/aws-load-balancer-controller.json' with { type: 'json' };
import calico from '../data/addons/calico.json' with { type: 'json' };
import certManager from '../data/addons/cert-manager.json' with { type: 'json' };
import cilium from '../data/addons/cilium.json' with { type: 'json' };
import cloudnativePg from '../data/addons/cloudnative-pg.json' with { type: 'json' };
import envoyGateway from '../data/addons/envoy-gateway.json' with { type: 'json' };
import externalDns from '../data/addons/external-dns.json' with { type: 'json' };
import externalSecrets from '../data/addons/external-secrets.json' with { type: 'json' };
import flux from '../data/addons/flux.json' with { type: 'json' };
import grafana from '../data/addons/grafana.json' with { type: 'json' };
import ingressNginx from '../data/addons/ingress-nginx.json' with { type: 'json' };
import istio from '../data/addons/istio.json' with { type: 'json' };
import karpenter from '../data/addons/karpenter.json' with { type: 'json' };
import keda from '../data/addons/keda.json' with { type: 'json' };
import kubePrometheusStack from '../data/addons/kube-prometheus-stack.json' with { type: 'json' };
import kyverno from '../data/addons/kyverno.json' with { type: 'json' };
import longhorn from '../data/addons/longhorn.json' with { type: 'json' };
import metallb from '../data/addons/metallb.json' with { type: 'json' };
import metricsServer from '../data/addons/metrics-server.json' with { type: 'json' };
import mimir from '../data/addons/mimir.json' with { type: 'json' };
import prometheus from '../data/addons/prometheus.json' with { type: 'json' };
import rancher from '../data/addons/rancher.json' with { type: 'json' };
import rook from '../data/addons/rook.json' with { type: 'json' };
import sealedSecrets from '../data/addons/sealed-secrets.json' with { type: 'json' };
import traefik from '../data/addons/traefik.json' with { type: 'json' };
import vault from '../data/addons/vault.json' with { type: 'json' };
import velero from '../data/addons/velero.json' with { type: 'json' };
import type { AddonData } from './schema.ts';

export const ADDONS = [
  argoCd,
  awsEbsCsiDriver,
  awsEfsCsiDriver,
  awsLoadBalancerController,
  calico,
  certManager,
  cilium,
  cloudnativePg,
  envoyGateway,
  externalDns,
  externalSecrets,
  flux,
  grafana,
  ingressNginx,
  istio,
  karpenter,
  keda,
  kubePrometheusStack,
  kyverno,
  longhorn,
  metallb,
  metricsServer,
  mimir,
  prometheus,
  rancher,
  rook,
  sealedSecrets,
  traefik,
  vault,
  velero,
] as readonly AddonData[];

const BY_CHART = new Map(ADDONS.map((addon) => [addon.chart, addon]));

/** By the name of its chart, or of a managed add-on. */
export function addonNamed(name: string): AddonData | undefined {
  return BY_CHART.get(name);
}
