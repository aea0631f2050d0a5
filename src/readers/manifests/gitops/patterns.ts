import { remember } from '../../../util/maps.ts';
import { checkPatternLength } from './limits.ts';

type Matcher = (text: string) => boolean;

const MOST_CACHED = 1000;
const compiled = new Map<string, Matcher | undefined>();

/** A Go regular expression that must fit the whole text. Undefined where it is not valid. */
export function regexMatcher(pattern: string): Matcher | undefined {
  checkPatternLength(pattern);
  return matcherOf(pattern);
}

function matcherOf(pattern: string): Matcher | undefined {
  if (/^[\w-]*$/.test(pattern)) return (text) => text === pattern;
  if (compiled.size >= MOST_CACHED) compiled.clear();
  return remember(compiled, pattern, () => {
    const { RE2JS, RE2JSException }: typeof import('re2js') = require('re2js');
    try {
      const expression = RE2JS.compile(pattern);
      return (text) => expression.matches(text);
    } catch (error) {
      if (error instanceof RE2JSException) return undefined;
      throw error;
    }
  });
}

/**
 * A glob as Go's libraries read it, matched in linear time. `star` is what one `*` stands for: Argo CD lets it cross
 * folders in some settings and not in others.
 */
export function globMatcher(glob: string, star: 'name' | 'path'): Matcher {
  checkPatternLength(glob);
  let braces = 0;
  const pattern = glob.replace(/\*\*\/|\*\*|\[[^\]/]{1,100}\]|[^\w/-]/g, (token) => {
    if (token === '{' || (token === '}' && braces > 0)) {
      braces += token === '{' ? 1 : -1;
      return token === '{' ? '(?:' : ')';
    }
    if (token === ',' && braces > 0) return '|';
    if (token === '**/') return '(?:.*/)?';
    if (token === '**' || token === '*') return token === '*' && star === 'name' ? '[^/]*' : '.*';
    if (token === '?') return '[^/]';
    if (token.length > 1) return token.replace(/^\[!/, '[^');
    return token.charCodeAt(0) < 128 ? `\\${token}` : token;
  });
  return matcherOf(pattern) ?? (() => false);
}

/** The folders with which a glob starts, below which all its matches lie. */
export function fixedFolderOf(glob: string): string {
  const names = glob.split('/').slice(0, -1);
  const first = names.findIndex((name) => /[*?[{]/.test(name));
  return (first < 0 ? names : names.slice(0, first)).join('/') || '.';
}
