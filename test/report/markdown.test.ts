import { describe, expect, it } from 'vitest';
import { groupFindings } from '../../src/report/group.ts';
import { formatMarkdown } from '../../src/report/markdown/check.ts';
import { formatComment } from '../../src/report/markdown/comment.ts';
import { endPhrase } from '../../src/report/support-end.ts';
import { commandsIn } from '../support/github/log.ts';
import { aChange, aCluster, aFinding, aReport } from '../support/reports.ts';

const unknown = { rule: 'cidr/overlap', outcome: 'unknown', reason: '`var.pods` has no value' } as const;
const waiver = { file: 'prod.tfvars', line: 2, reason: 'moving soon', expires: '2027-01-01', addedByChange: true };

function commentOn(findings, options = {}) {
  return formatComment(groupFindings(findings)[0], { links: {}, maxBytes: 60_000, displaced: false, ...options });
}

describe('the verdict', () => {
  it.each([
    ['❌ underkeel: 1 error and 1 warning', { findings: [aFinding(), aFinding({ severity: 'warning', line: 4 })] }],
    [
      '❌ underkeel: 1 unreadable file',
      { passed: false, problems: [{ file: 'a.tf', line: 1, message: 'No.', status: 'new' }] },
    ],
    [
      '❌ underkeel: 1 check left unknown',
      { passed: false, clusters: [aCluster({ checks: [{ ...unknown, newlyUnknown: true }] })] },
    ],
    ['⚠️ underkeel: 1 error, not blocking', { passed: true, findings: [aFinding()] }],
    [
      '✅ underkeel: nothing wrong with this change',
      { findings: [aFinding({ status: 'existing', cluster: 'other' })] },
    ],
    [
      '✅ underkeel: nothing new, but 1 earlier error remains',
      { findings: [aFinding({ status: 'existing' })], changes: [aChange()] },
    ],
    [
      '✅ underkeel: nothing blocks, but 1 finding is waived',
      { waived: [{ ...aFinding(), waiver: { file: 'a', line: 1, reason: 'r', expires: null } }] },
    ],
    ['❔ underkeel: nothing found, and no cluster was checked', { clusters: [aCluster({ touched: false })] }],
    ['❔ underkeel: no cluster found, so none was checked', { clusters: [] }],
    ['❔ underkeel: no check could be made', { clusters: [aCluster({ checks: [unknown] })] }],
    ['➖ underkeel: this change touches no cluster', { reached: false, clusters: [aCluster({ touched: false })] }],
  ])('%s', (heading, fields) => {
    expect(formatMarkdown(aReport(fields)).split('\n')[0]).toBe(`### ${heading}`);
  });
});

describe('the summary', () => {
  it('shows a changed cluster before and after, and folds the others away', () => {
    const clusters = [aCluster({ name: 'live' }), aCluster({ id: 'other', touched: false })];
    const markdown = formatMarkdown(aReport({ clusters, changes: [aChange()] }));
    expect(markdown).toContain(
      '**`live`: stays on 1.34**\n- Headroom: 4 nodes spare (12 of 16) → 4 nodes short (12 of 8).',
    );
    expect(markdown).toMatch(/Other clusters \(1\).*\| `other` \| GKE 1.34 \| 4 nodes short.* \| until 2027-01-25/s);
    expect(markdown).toContain('1 of 2 clusters touched: 1 check passed');
  });

  it.each([
    [{ findings: [aFinding()] }, '0 checks passed, 1 failed, 0 unknown.'],
    [{ findings: [aFinding({ status: 'existing' })] }, '0 failed, 0 unknown, 1 with an earlier finding.'],
    [{ findings: [aFinding({ severity: 'notice' })] }, '0 failed, 0 unknown, 1 with a notice.'],
    [
      { waived: [{ ...aFinding(), waiver: { file: 'main.tf', line: 1, reason: 'Planned', expires: null } }] },
      '0 failed, 0 unknown, 1 waived.',
    ],
  ])('counts as failed only what the change breaks: %#', (fields, counts) => {
    const clusters = [aCluster({ checks: [{ rule: 'cidr/pod-range-too-small', outcome: 'fail' }] })];
    expect(formatMarkdown(aReport({ clusters, ...fields }))).toContain(counts);
  });

  it('gives one line one block, with its other findings folded below', () => {
    const findings = [
      aFinding(),
      aFinding({ message: 'Other.' }),
      aFinding({ severity: 'warning', message: 'Third.' }),
    ];
    expect(formatMarkdown(aReport({ findings }))).toContain(
      '<summary>1 more error and 1 more warning on this line</summary>',
    );
  });

  it('gives each reason for unknown checks once', () => {
    const markdown = formatMarkdown(aReport({ clusters: ['a', 'b'].map((id) => aCluster({ id, checks: [unknown] })) }));
    expect(markdown.match(/`var.pods` has no value.*/g)).toEqual([expect.stringContaining('2 checks of `a` and `b`')]);
  });

  it.each([
    ['2027-01-24', 'until 2027-01-25'],
    ['2027-01-25', 'ended 2027-01-25'],
  ])('says on %s of support: %s', (asOf, phrase) => expect(endPhrase('2027-01-25', asOf)).toBe(phrase));

  it('folds away an old waiver, and never one that the change adds', () => {
    const unfolded = (addedByChange) =>
      formatMarkdown(aReport({ waived: [{ ...aFinding(), waiver: { ...waiver, addedByChange } }] })).split(
        '<details>',
      )[0];
    expect(unfolded(true)).toContain('until 2027-01-01: `moving soon`');
    expect(unfolded(false)).not.toContain('moving soon');
  });

  it('draws the date of the check only when asked, and otherwise reads the same the next day', () => {
    expect(formatMarkdown(aReport(), { timeline: true })).toMatch(
      /```mermaid\n.*milestone.*2026-12-25.*2025-11-25, 2027-01-25/s,
    );
    expect(formatMarkdown(aReport({ asOf: '2026-12-26' }))).toBe(formatMarkdown(aReport()));
  });

  it('drops whole findings to fit a comment, errors last, and says how many', () => {
    const warnings = Array.from({ length: 999 }, (_, line) => aFinding({ line, severity: 'warning' }));
    const markdown = formatMarkdown(aReport({ findings: [...warnings, aFinding({ file: 'z.tf' })] }));
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(60_000);
    expect(markdown).toContain('z.tf');
    expect(markdown).toContain(`${1000 - markdown.match(/To waive/g).length} more left out`);
  });
});

describe('a comment', () => {
  it('leads with the first sentence, and shows the fix and the waiver', () => {
    const comment = commentOn([aFinding(), aFinding({ cluster: 'module.gke (dev)' })]);
    expect(comment).toMatch(/^❌ \*\*Pod range .* can grow to 12\.\*\*\n\nEach node takes a \/24\./);
    expect(comment).toContain('Affects `module.gke` and `module.gke (dev)`.');
    expect(comment).toContain('```diff\n-pods = "10.8.0.0/21"\n+pods = "10.8.0.0/20"\n```');
    expect(comment).toContain('`# underkeel:ignore cidr/pod-range-too-small -- reason`');
  });

  it.each(['prod.tfvars.json', 'VERSION'])(
    'shows the configured form of a waiver for %s, which takes no comment',
    (file) => {
      expect(commentOn([aFinding({ file })])).toContain(
        '`waivers: [{ rule: cidr/pod-range-too-small, cluster: "module.gke", reason: why }]`',
      );
    },
  );

  it('gives the way out once, where the message ends with the fix', () => {
    const finding = aFinding();
    const wayOut = `${finding.fix.title}.`;
    const comment = commentOn([aFinding({ message: `Too small. It stops. ${wayOut}`, wayOut })]);
    expect(comment).toContain(`\n\nIt stops.\n\n**Fix:** ${finding.fix.title}.`);
  });

  it('fences a suggestion with more backticks than it holds, and without the CR of its file', () => {
    expect(commentOn([aFinding()], { suggested: { text: 'a # ```\r\nb\r' } })).toContain(
      '````suggestion\na # ```\nb\n````',
    );
  });

  it('leaves no trace on the issues that it cites', () => {
    const comment = commentOn([
      aFinding({ references: ['https://github.com/kubernetes/kubernetes/issues/1', 'javascript:run()'] }),
    ]);
    expect(comment).toContain(
      '[`kubernetes/kubernetes#1`](https://redirect.github.com/kubernetes/kubernetes/issues/1) · `javascript:run()`',
    );
  });
});

describe("other people's text", () => {
  it.each([
    '@everyone #12 GH-12 https://example.org www.example.org',
    '<img src=x> <!-- </details> &lt;',
    '![image](x) [link](x) [^1]',
    '` @everyone <img src=x> `` <img> ```',
    '\\`<img>`@everyone`@everyone',
    'a | b \\| c \\\\| d',
    '\n```\n# Heading @everyone\n::error::x\r::error::x ##[error]x',
  ])('stays text: %j', (text) => {
    const finding = aFinding({
      message: `${text} \`${text}\`. ${text}`,
      file: text,
      cluster: text,
      references: [text],
      excerpt: text.replaceAll('\n', ' '),
      related: [{ file: text, line: 1, note: text }],
      fix: { title: text, edits: [{ file: text, line: 3, endLine: 3, text }] },
    });
    const headroom = { maxNodes: 1, roomForNodes: 1, limitedBy: text };
    const report = aReport({
      findings: [finding, { ...finding, status: 'existing' }],
      waived: [{ ...finding, waiver: { ...waiver, reason: text } }],
      clusters: [
        aCluster({ id: text, version: text, support: null, headroom, checks: [{ ...unknown, reason: text }] }),
      ],
      problems: [{ file: text, line: 1, message: text, status: 'new' }],
      notes: [{ kind: 'data', message: text }],
    });

    for (const markdown of [formatMarkdown(report, { label: text }), commentOn([finding], { displaced: true })]) {
      const unfenced = markdown.replace(/^(`{3,})diff\n[\s\S]*?\n\1$/gm, '');
      // As CommonMark reads a line: from the left, an escape or a code span at a time.
      const live = unfenced
        .replace(/\\.|(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '')
        .replace(/<\/?(sub|br|summary)>|^<\/?details>/gm, '');
      expect(live).not.toMatch(/[<@`[&]|#\d|GH-\d|example\.org|^# /m);
      expect(commandsIn(markdown)).toEqual([]);
      const cellCounts = unfenced.match(/^\|.*/gm)?.map((row) => row.replace(/\\./g, '').split('|').length);
      expect(new Set(cellCounts).size).toBeLessThanOrEqual(1);
    }
  });
});
