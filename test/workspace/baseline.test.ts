import { describe, expect, it } from 'vitest';
import { baselineAt } from '../../src/workspace/baseline.ts';
import { openWorkspace } from '../../src/workspace/workspace.ts';
import { Repository, scratchFolder } from '../support/repository.ts';

async function since(ref: string, { folder }: { folder: string }) {
  const { tree, changed, renamedFrom } = await baselineAt(openWorkspace(folder), ref);
  return { tree, changed: [...changed].sort(), renamedFrom: Object.fromEntries(renamedFrom) };
}

describe('the base of a change', () => {
  it('is the merge base, against committed, staged, unstaged and untracked changes', async () => {
    const files = {
      committed: 'old',
      staged: 'old',
      'un staged é': 'old',
      'gone/file': 'old',
      same: 'old',
      undone: 'old',
    };
    const repository = Repository.of({ ...files, '.gitignore': 'ignored' });
    repository.git('checkout', '-b', 'base');
    repository.commit({ same: 'by somebody else' });
    repository.git('checkout', 'main');
    repository.commit({ committed: 'new', gone: null, undone: 'new' });
    repository.write({ staged: 'new' });
    repository.git('add', 'staged');
    repository.write({
      'un staged é': 'new',
      undone: 'old',
      untracked: 'new',
      ignored: 'shared',
      '.terraform/modules/m.tf': 'shared',
    });

    const { tree, changed } = await since('base', repository);
    expect(changed).toEqual(['committed', 'gone/file', 'staged', 'un staged é', 'untracked']);
    expect(Object.fromEntries(tree.walk('.').map((path) => [path, tree.read(path)]))).toEqual({
      ...files,
      '.gitignore': 'ignored',
      ignored: 'shared',
    });
    expect(tree.read('.terraform/modules/m.tf')).toBe('shared');
  });

  it('follows moved files, edited or not yet added, each to its own environment', async () => {
    const repository = Repository.of({
      'dev/main.tf': 'a\nb\n',
      'prod/main.tf': 'a\nb\n',
      'old.tf': 'c\nd\ne\n',
      'gone.tf': 'f\n',
    });
    repository.write({ dev: null, prod: null, 'old.tf': null, 'gone.tf': null });
    repository.write({
      'a/prod/main.tf': 'a\nb\n',
      'b/dev/main.tf': 'a\nb\n',
      'new.tf': 'c\nd\nx\n',
      'other.tf': 'g\n',
    });
    expect((await since('HEAD', repository)).renamedFrom).toEqual({
      'a/prod/main.tf': 'prod/main.tf',
      'b/dev/main.tf': 'dev/main.tf',
      'new.tf': 'old.tf',
    });
  });

  it('has the line endings of the checkout', async () => {
    const repository = Repository.of({ a: 'one\ntwo\n' });
    repository.write({ a: 'one\r\n2\r\n' });
    expect((await since('HEAD', repository)).tree.read('a')).toBe('one\r\ntwo\r\n');
  });

  it('has the links of its own time', async () => {
    const repository = Repository.of({
      'v1/m.tf': '1',
      'v2/m.tf': '2',
      module: { link: 'v1' },
      'a.tf': { link: 'v1/m.tf' },
      'b.tf': 'b',
      out: { link: '../x' },
    });
    repository.write({
      module: { link: 'v2' },
      'a.tf': 'a',
      'b.tf': { link: 'v2/m.tf' },
      added: { link: 'v2' },
      out: null,
      'v1/m.tf': 'edited',
    });

    const { tree, changed } = await since('HEAD', repository);
    expect(['module/m.tf', 'a.tf', 'b.tf', 'added/m.tf'].map((path) => tree.read(path))).toEqual([
      '1',
      '1',
      'b',
      undefined,
    ]);
    expect(tree.read('out')).toHaveProperty('unreadable');
    expect(tree.list('.')).toEqual({ files: ['a.tf', 'b.tf', 'out'], folders: ['module', 'v1', 'v2'] });
    expect(tree.walk('.')).toEqual(['a.tf', 'b.tf', 'out', 'v1/m.tf', 'v2/m.tf']);
    expect(changed).toContain('module/m.tf');
  });

  it('has the file that a folder replaced', async () => {
    const repository = Repository.of({ a: 'file', 'b/c': 'inside' });
    repository.commit({ a: null, b: 'file' });
    repository.commit({ 'a/d': 'inside' });
    const { tree } = await since('HEAD~2', repository);
    expect(['a', 'a/d', 'b', 'b/c'].map((path) => tree.read(path))).toEqual(['file', undefined, undefined, 'inside']);
  });

  it("has a submodule's former files, or none where its former commit is not at hand", async () => {
    const modules = Repository.of({ 'main.tf': 'old', 'same.tf': 'same' });
    const repository = Repository.of({});
    repository.git('submodule', 'add', modules.folder, 'modules');
    repository.commit();
    modules.commit({ 'main.tf': 'new' });
    repository.git('submodule', 'update', '--remote');
    const { tree, changed } = await since('HEAD', repository);
    expect([changed, tree.read('modules/main.tf')]).toEqual([['modules/main.tf'], 'old']);

    repository.git('update-index', '--cacheinfo', `160000,${'1'.repeat(40)},modules`);
    repository.git('commit', '--message=Point at a commit that was never fetched');
    expect((await since('HEAD', repository)).tree.walk('modules')).toEqual([]);
  });

  it('fetches from a partial, sparse clone only the text that it needs', async () => {
    const origin = Repository.of({ 'infra/a.tf': 'old', 'infra/logo.png': 'old image', 'app/b.tf': 'old app' });
    const unneeded = [origin.id('HEAD:infra/logo.png'), origin.id('HEAD:app/b.tf')];
    origin.commit({ 'infra/a.tf': 'new', 'infra/logo.png': 'new image', 'app/b.tf': 'new app' });
    const clone = origin.clone('--filter=blob:none', '--sparse');
    clone.git('sparse-checkout', 'set', 'infra');

    const { tree, changed } = await since('HEAD~', clone);
    expect([changed, tree.read('infra/a.tf')]).toEqual([['infra/a.tf', 'infra/logo.png'], 'old']);
    const missing = clone.git('rev-list', '--objects', '--missing=print', 'HEAD').split('\n');
    expect(missing).toEqual(expect.arrayContaining(unneeded.map((id) => `?${id}`)));
  });

  it('reads the other former files where Git lacks one', async () => {
    const repository = Repository.of({ lost: 'gone', kept: 'old' });
    const id = repository.id('HEAD:lost');
    repository.write({ lost: null, kept: null, [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });
    const { tree } = await since('HEAD', repository);
    expect([tree.read('lost'), tree.read('kept')]).toEqual([{ unreadable: expect.stringContaining('Git') }, 'old']);
  });

  it('refuses a former file that is over the size limit', async () => {
    const repository = Repository.of({ large: 'x'.repeat(11 * 1024 * 1024), small: 'old' });
    repository.write({ large: null, small: null });
    const { tree } = await since('HEAD', repository);
    expect([tree.read('large'), tree.read('small')]).toEqual([
      { unreadable: 'is 11 MB, over the limit of 10 MB', isOversized: true },
      'old',
    ]);
  });
});

describe('a base that cannot be found', () => {
  it.each(['nowhere', '--output=file', '--all', '^HEAD', 'HEAD^{tree}', ''])('is named: %j', async (ref) => {
    await expect(since(ref, Repository.of({}))).rejects.toThrow(`Git knows no commit \`${ref}\`.`);
  });

  it('is named where there is no repository', async () => {
    await expect(since('main', { folder: scratchFolder() })).rejects.toThrow(/not in a Git repository/);
  });

  it('comes with a cure that works, in a shallow clone', async () => {
    const origin = Repository.of({ a: 'old' });
    origin.git('checkout', '-b', 'topic');
    origin.commit({ a: 'new' });
    const clone = origin.clone('--depth=1');
    const error = await since('origin/main', clone).catch((caught) => caught);
    expect(error.message).toMatch(/shallow clone/);
    clone.git(...error.message.split(': git ')[1].replaceAll("'", '').split(' '));
    expect((await since('origin/main', clone)).changed).toEqual(['a']);
  });
});
