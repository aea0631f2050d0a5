const SOURCE_WORD = /(?<![\w-])(?:source|source_env|dotenv\w*)\b|\bexport[\s\\]+"?(?:\$\(|`)/g;
/** A dot where a command can start. Elsewhere it is a folder. The dot is sought first, which keeps the search linear. */
const SOURCE_DOT =
  /\.(?=[ \t])(?<=(?:^|[;&|(){!'"`]|\b(?:if|elif|then|else|while|until|do|time)|\w=\S{0,200}[ \t])[ \t]*\\?\.)/gm;
/** One word to the end of the line, whose last part is plain text. */
const LONE_PATH = /[ \t]{1,40}"?(?:\$\w{1,99}\/|\$\{\w{1,99}\}"?\/)?([\w./-]{1,300})"?[ \t\r]{0,40}(?:\n|$)/y;
const COMMENT_OR_MESSAGE = /^[ \t]*(#.*|echo "[^"$`\\\n]*"[ \t]*$)/gm;

/** A script's text without the lines that can neither set nor run anything. */
export function commandsIn(text: string): string {
  return text.replace(COMMENT_OR_MESSAGE, '');
}

/**
 * How the path ends of each file that these commands may source, told without parsing them: `lib/env.sh` for
 * `source "$ROOT/lib/env.sh"`. Undefined where one of them could be any file.
 */
export function sourcedPathEnds(commands: string): string[] | undefined {
  const ends: string[] = [];
  for (const match of [...commands.matchAll(SOURCE_WORD), ...commands.matchAll(SOURCE_DOT)]) {
    LONE_PATH.lastIndex = match.index + match[0].length;
    const path = LONE_PATH.exec(commands)?.[1];
    if (path === undefined) return undefined;
    ends.push(path.replace(/^(?:.*\/)?\.\.?\/|^\//, ''));
  }
  return ends;
}
