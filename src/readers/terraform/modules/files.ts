import type { Problem } from '../../../core/diagnostics.ts';
import { endsLinesInCrAlone, SourceFile } from '../../../core/source-file.ts';
import type { Body } from '../../../syntax/hcl/ast.ts';
import { type Forgotten, forgettingParts } from '../../../syntax/hcl/forgotten-parts.ts';
import { parseHcl } from '../../../syntax/hcl/parse.ts';
import { parseJson } from '../../../syntax/json.ts';
import type { ParseFailure, ParseResult } from '../../../syntax/result.ts';
import type { FileTree } from '../../../tree/file-tree.ts';
import { remember } from '../../../util/maps.ts';
import { LIMITS, limitOf } from '../limits.ts';
import type { Section } from './definition.ts';
import { moduleFromJson, terragruntFromJson, variablesFromJson } from './json-syntax.ts';

export const LINK_AS_TEXT = /^[^\n"={#]{1,500}\.(?:tf|tofu|tfvars|hcl|json)$/;

export function isModuleFile(path: string): boolean {
  return /(?:^|\/)[^./][^/]*\.(?:tf|tofu)(?:\.json)?$/.test(path);
}

export function isVariableFile(path: string): boolean {
  return /\.tfvars(?:\.json)?$/i.test(path);
}

/** By git-crypt, SOPS or Ansible Vault. Such a file has no fault; it is only not ours to read. */
export function isEncrypted(tree: FileTree, path: string): boolean {
  const text = tree.read(path);
  if (typeof text === 'object') return text.encrypted === true;
  return text !== undefined && /^\0GITCRYPT|^\$ANSIBLE_VAULT|"ENC\[AES256_GCM,/.test(text);
}

export type ParsedFile = Section | { readonly problem: Problem };

/** Parses each text once, however many files and trees hold it. */
export class Parser {
  readonly #results = {
    hcl: new Map<string, ParseResult<Body>>(),
    json: new Map<string, ParseResult<Body>>(),
    jsonVariables: new Map<string, ParseResult<Body>>(),
    jsonTerragrunt: new Map<string, ParseResult<Body>>(),
  };
  #tokensLeft: number = LIMITS.tokensOfLargeFiles;

  /** Undefined where there is no such file. `externalName` is set for text that a change cannot edit. */
  read(tree: FileTree, path: string, externalName?: string): ParsedFile | undefined {
    const text = tree.read(path);
    if (text === undefined) return undefined;
    if (typeof text !== 'string') {
      return { problem: { file: path, line: 1, message: `\`${path}\` ${text.unreadable}.` } };
    }
    const file = tree.realPath(path);
    const source = externalName ? new SourceFile(externalName, text, 'external') : new SourceFile(file, text);
    const result = this.parse(path, text);
    if (result.ok) {
      const refusal = externalName ? undefined : refusalsSince012.get(result.tree);
      if (!refusal) return { source, body: result.tree };
      const { message, offset } = refusal;
      const note = `This file is read as Terraform 0.11, because later versions refuse it: ${message}`;
      const ifNew = { identity: 'syntax of Terraform 0.11', note };
      return {
        source,
        body: result.tree,
        legacy: { file, line: source.lineAt(offset), message, refusedHcl: text, ifNew },
      };
    }

    if (LINK_AS_TEXT.test(text)) {
      const message =
        'The file holds only a path, as a link does that Git checks out with `core.symlinks` off. Turn that on, and check out again.';
      return { problem: { file, line: 1, message } };
    }
    const { offset, message, limit } = result.refusal;
    const problem = { file, line: source.lineAt(offset), message };
    return {
      problem: limit || path.endsWith('.json') || endsLinesInCrAlone(text) ? problem : { ...problem, refusedHcl: text },
    };
  }

  /** The file's name says which syntax the text has. */
  parse(name: string, text: string): ParseResult<Body> {
    const syntax = syntaxOf(name);
    return remember(this.#results[syntax], text, () => this.#refuseIfNoRoom(text) ?? PARSERS[syntax](text));
  }

  #refuseIfNoRoom(text: string): ParseResult<Body> | undefined {
    if (text.length <= LIMITS.largeFile) return undefined;
    const token = /\w+|\S/g;
    let tokens = 0;
    while (tokens <= this.#tokensLeft && token.test(text)) tokens++;
    if (tokens > this.#tokensLeft) {
      const message = `With this file, the large files hold more than ${limitOf('tokensOfLargeFiles')} tokens.`;
      return { ok: false, refusal: { offset: 0, limit: 'size', message } };
    }
    this.#tokensLeft -= tokens;
    return undefined;
  }
}

function syntaxOf(name: string): keyof typeof PARSERS {
  if (!name.endsWith('.json')) return 'hcl';
  if (name.endsWith('.hcl.json')) return 'jsonTerragrunt';
  return isModuleFile(name) ? 'json' : 'jsonVariables';
}

/** Why later versions refuse a body that was parsed as Terraform 0.11. */
const refusalsSince012 = new WeakMap<Body, ParseFailure>();

/** What discovery seldom reads of each type of block. */
const FORGOTTEN = new Map<string, Forgotten>([
  ['resource', 'body'],
  ['data', 'body'],
  ['variable', 'body'],
  ['output', 'body'],
  ['locals', 'values'],
  ['module', 'values'],
]);

const PARSERS = {
  hcl(text: string): ParseResult<Body> {
    // Terraform takes such a file for one line, and so for a comment where it opens with one.
    if (endsLinesInCrAlone(text))
      return {
        ok: false,
        refusal: { offset: 0, message: 'The lines end in CR alone. Save the file with LF or CRLF.' },
      };
    const result = parseHcl(text);
    if (result.ok) return { ok: true, tree: forgettingParts(text, result.tree, ({ type }) => FORGOTTEN.get(type)) };
    if (result.refusal.limit) return result;
    const legacy = parseHcl(text, { legacy: true });
    if (legacy.ok) refusalsSince012.set(legacy.tree, result.refusal);
    return legacy.ok ? legacy : result;
  },
  json: (text: string): ParseResult<Body> => parseJsonBody(text, moduleFromJson),
  jsonVariables: (text: string): ParseResult<Body> => parseJsonBody(text, variablesFromJson),
  jsonTerragrunt: (text: string): ParseResult<Body> => parseJsonBody(text, terragruntFromJson),
};

function parseJsonBody(text: string, toBody: typeof moduleFromJson): ParseResult<Body> {
  const result = parseJson(text);
  if (!result.ok) return result;
  if (result.tree.kind === 'object') return { ok: true, tree: toBody(result.tree) };
  return { ok: false, refusal: { offset: result.tree.start, message: 'The file must hold one JSON object.' } };
}
