export const CLUSTER = 'aws_eks_cluster';
