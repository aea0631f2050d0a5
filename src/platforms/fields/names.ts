import type { Fact } from '../../core/fact.ts';
import { code } from '../../core/words.ts';
import type { Deployment, Resource } from '../../terraform/deployment.ts';

/** A name that may be shown or made part of an id. */
export function plainName(name: Fact<string> | undefined): string | undefined {
  return name?.known && !name.sensitive ? name.value : undefined;
}

/** The same, as a code span. */
export function nameAsCode(name: Fact<string> | undefined): string | undefined {
  const plain = plainName(name);
  return plain && code(plain);
}

/** A resource's address, unique over the roots of a repository as seen from one of them. */
export function addressFrom(home: Deployment, { deployment, address }: Resource): string {
  return deployment.root === home.root ? address : `${deployment.root}:${address}`;
}
