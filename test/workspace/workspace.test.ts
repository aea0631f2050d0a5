import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { UsageError } from '../../src/core/diagnostics.ts';
import { openWorkspace } from '../../src/workspace/workspace.ts';
import { type Files, scratchFolder } from '../support/repository.ts';

/** The tree of `repo/`, beside which lies a file that it must not reach. */
function treeOf(files: Files) {
  const inside = Object.entries(files).map(([path, content]) => [`repo/${path}`, content]);
  return openWorkspace(join(scratchFolder({ 'outside/secret': 'secret', ...Object.fromEntries(inside) }), 'repo')).tree;
}

describe('openWorkspace', () => {
  it.each([
    ['a folder of a clone', { '.git/HEAD': '' }, 'envs/prod', { root: '.', scope: 'envs/prod', file: undefined }],
    ['a linked work tree', { '.git': 'gitdir: elsewhere' }, '.', { root: '.', scope: '.', file: undefined }],
    [
      'one file',
      { '.git/HEAD': '' },
      'envs/prod/main.tf',
      { root: '.', scope: 'envs/prod', file: 'envs/prod/main.tf' },
    ],
    ['a link to a folder', { '.git/HEAD': '', live: { link: 'envs/prod' } }, 'live', { root: '.', scope: 'envs/prod' }],
    ['a folder with no repository', {}, 'envs', { root: 'envs', scope: '.', file: undefined }],
    ['a file with no repository', {}, 'envs/prod/main.tf', { root: 'envs/prod', scope: '.', file: 'main.tf' }],
  ])('finds the root of %s', (_, files, path, expected) => {
    const folder = scratchFolder({ 'envs/prod/main.tf': '', ...files });
    expect(openWorkspace(join(folder, path))).toMatchObject({ ...expected, root: join(folder, expected.root) });
  });

  it('names a path that is not there', () => {
    expect(() => openWorkspace('no/such')).toThrow(new UsageError('There is no file or folder at no/such.'));
  });
});

describe('the tree on disk', () => {
  it('drops a byte order mark, and keeps line endings', () => {
    expect(treeOf({ a: '\ufeffé = 1\r\n' }).read('a')).toBe('é = 1\r\n');
  });

  it.each([
    ['UTF-16', Buffer.from('\ufeffa = 1', 'utf16le'), /UTF-16, which Terraform/],
    ['big-endian UTF-16', Buffer.from('\ufeffa = 1', 'utf16le').swap16(), /UTF-16, which Terraform/],
    ['binary content', Buffer.from([80, 75, 0, 1]), /binary/],
    ['a link out of the root', { link: '../outside/secret' }, /nothing inside the repository/],
    ['a link that dangles', { link: '../outside/none' }, /nothing inside the repository/],
    ['a link to itself', { link: 'a' }, /nothing inside the repository/],
    ["a link to Git's data", { link: '.git/config' }, /Git's own data/],
  ])('refuses %s, and still lists it', (_, a, cause) => {
    const tree = treeOf({ a, '.git/config': 'secret' });
    expect(tree.read('a')).toMatchObject({ unreadable: expect.stringMatching(cause) });
    expect(tree.list('.')).toEqual({ files: ['a'], folders: [] });
  });

  it('refuses a large file and a pipe without opening them', () => {
    const folder = scratchFolder({ large: '' });
    truncateSync(join(folder, 'large'), 61 * 1024 * 1024);
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    const { tree } = openWorkspace(folder);
    expect(tree.read('large')).toMatchObject({ unreadable: 'is 61 MB, over the limit of 10 MB' });
    expect(tree.read('pipe')).toEqual({ unreadable: 'is not a regular file' });
  });

  it.each([
    '../outside/secret',
    'a/../../outside/secret',
    'out/secret',
    '.git/config',
    '.GIT/config',
    'a\0b',
    'a/b/c',
    '/a/b',
  ])('gives no text for %j', (path) => {
    const tree = treeOf({ 'a/b': 'text', out: { link: '../outside' }, '.git/config': 'secret' });
    expect(tree.read(path)).not.toBeTypeOf('string');
    expect(tree.list(path)).toBeUndefined();
  });

  it('follows links inside the root, and walks no linked folder', () => {
    const tree = treeOf({
      'common/main.tf': 'text',
      'common/up': { link: '..' },
      'prod/main.tf': { link: '../common/main.tf' },
    });
    expect(tree.read('common/up/common/up/prod/main.tf')).toBe('text');
    expect(tree.realPath('prod/main.tf')).toBe('common/main.tf');
    expect(tree.realPath('common/up/prod/new.tf')).toBe('prod/new.tf');
    expect(tree.list('common')).toEqual({ files: ['main.tf'], folders: ['up'] });
    expect(tree.walk('.')).toEqual(['common/main.tf', 'prod/main.tf']);
  });

  it('reads downloaded modules, and walks neither them nor the data of a nested checkout', () => {
    const tree = treeOf({ '.terraform/modules/a.tf': 'text', 'node_modules/b.tf': '', 'sub/.git': '', 'sub/c.tf': '' });
    expect(tree.walk('.')).toEqual(['sub/c.tf']);
    expect(tree.read('.terraform/modules/a.tf')).toBe('text');
  });
});
