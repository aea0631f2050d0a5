import { posix } from 'node:path';
import { pathFrom } from '../../../util/paths.ts';
import { amended, assume, computed, inherit } from '../language/marks.ts';
import { absolutePath, resolvePath } from '../language/paths.ts';
import { type CallContext, type LanguageFunction, REPOSITORY_ROOT } from '../language/scope.ts';
import { errorValue, type Marks, stringValue, unknownValue, type Value } from '../language/value.ts';
import { ancestorsOf } from '../modules/source.ts';
import { stageOf } from '../stages.ts';
import type { ConfigFile } from './config-file.ts';
import { deepMerge } from './merge.ts';

const NAMES_ENVIRONMENT = /^(?:TG_|TF_VAR_|DEPLOY_)?(?:ENV|ENVIRONMENT|STAGE)(?:_NAME)?$/i;

/** A call whose first argument, if it has one, is a string. */
interface TextCall {
  readonly file: ConfigFile;
  readonly text: string | undefined;
  readonly fallback: Value | undefined;
  readonly marks: Marks;
  readonly call: CallContext;
}

const PATHS = new Map<string, (file: ConfigFile, include: string | undefined) => string>([
  ['get_terragrunt_dir', ({ folder }) => absolutePath(folder, '.')],
  ['get_original_terragrunt_dir', ({ originalFolder }) => absolutePath(originalFolder, '.')],
  ['get_parent_terragrunt_dir', (file, include) => absolutePath(file.includedFolder(include), '.')],
  ['get_repo_root', () => REPOSITORY_ROOT],
  ['get_path_from_repo_root', ({ folder }) => folder],
  ['get_path_to_repo_root', ({ folder }) => pathFrom(folder, '.')],
  ['path_relative_to_include', (file, include) => pathFrom(file.includedFolder(include), file.folder)],
  ['path_relative_from_include', (file, include) => pathFrom(file.folder, file.includedFolder(include))],
]);

const READERS = new Map([
  ['find_in_parent_folders', findInParentFolders],
  ['read_terragrunt_config', readConfig],
  ['read_tfvars_file', readVariables],
  ['get_env', getEnv],
]);

/** One of Terragrunt's own functions. Those that run a program or ask a cloud are left out, so they give unknown. */
export function terragruntFunction(file: ConfigFile, name: string): LanguageFunction | undefined {
  if (name === 'deep_merge') return mergeDeeply;
  const apply = PATHS.has(name) ? pathOf : READERS.get(name);
  if (!apply) return undefined;
  return ([first, fallback], call) => {
    const marks = computed(name, call.span, first ? [first] : []);
    if (first?.kind === 'unknown') return unknownValue(first.reason, marks);
    if (first && first.kind !== 'string') return errorValue(`\`${name}\` takes a string`, marks);
    return apply({ file, text: first?.value, fallback, marks, call });
  };
}

function pathOf({ file, text, marks, call }: TextCall): Value {
  return stringValue(PATHS.get(call.name)?.(file, text) ?? '', marks);
}

function findInParentFolders({ file, text: name = 'terragrunt.hcl', fallback, marks, call }: TextCall): Value {
  const { reads } = file.session.log;
  for (const parent of ancestorsOf(file.folder).slice(1)) {
    const path = resolvePath(parent, name);
    const isThere = path !== undefined && (reads.read(path) !== undefined || reads.list(path));
    if (isThere) return stringValue(absolutePath(path, '.'), marks);
  }
  return fallback ?? missing(name, call, marks);
}

function readConfig({ file, text: name = '', fallback, marks, call }: TextCall): Value {
  const path = resolvePath(file.folder, name);
  const read = (path && file.read(path, call.span)) || fallback;
  return read
    ? amended(read, inherit(read.origin, [read, marks], read.target))
    : missing(posix.basename(name), call, marks);
}

function readVariables({ file, text: name = '', marks, call }: TextCall): Value {
  const path = resolvePath(file.folder, name);
  const values = path ? file.readVariables(path) : undefined;
  if (!values) return missing(posix.basename(name), call, marks);
  // `jsondecode` undoes this with the origins intact.
  return {
    ...unknownValue('the text of `read_tfvars_file` is not kept', marks),
    encodes: { format: 'json', value: values },
  };
}

function getEnv({ file, text: name = '', fallback, marks }: TextCall): Value {
  const { log, env } = file.session;
  const configured = ancestorsOf(file.originalFolder).flatMap((folder) => env.get(folder)?.get(name) ?? []);
  if (configured[0]) return stringValue(configured[0].value, { origin: configured[0].origin });

  const [folder, second] = NAMES_ENVIRONMENT.test(name)
    ? ancestorsOf(file.originalFolder).filter((each) => stageOf(posix.basename(each)))
    : [];
  const stage = posix.basename(folder ?? '');
  if (folder && !second && (fallback?.kind !== 'string' || stageOf(fallback.value) !== stageOf(stage))) {
    const assumption = `the pipeline sets \`${name}\` to \`${stage}\`, as the folder is called (state it under \`env\` in \`.underkeel.yml\`)`;
    log.guessEnvironment({ assumption, folder });
    return assume(stringValue(stage, marks), assumption);
  }
  return (
    fallback ??
    unknownValue(
      `the environment variable \`${name}\` is set by the pipeline; state it under \`env\` in \`.underkeel.yml\``,
      marks,
    )
  );
}

function mergeDeeply(args: readonly Value[], { name, span }: CallContext): Value {
  return args.length > 0 ? args.reduce(deepMerge) : errorValue('there is nothing to merge', computed(name, span, []));
}

function missing(name: string, call: CallContext, marks: Marks): Value {
  return (call.guarded ? errorValue : unknownValue)(`\`${name}\` is not in the repository`, marks);
}
