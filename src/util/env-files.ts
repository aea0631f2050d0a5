/** `.env`, `NAME.env`, `.env.NAME`, `.envrc` and `NAME.sh`, but for those that hold placeholders. */
export function isEnvFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  if (/^\.env\./.test(name)) return !/\.(example|sample|template|tmpl|tpl|j2|dist|[cm]?[jt]s|json|ya?ml)$/.test(name);
  return /\.(env|envrc|sh)$/.test(name);
}
