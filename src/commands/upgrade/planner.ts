import type { Finding } from '../../api/report.ts';
import type { Task } from '../../api/upgrade-report.ts';
import { findKnownIssue } from '../../catalog/known-issues/catalogue.ts';
import { UsageError } from '../../core/diagnostics.ts';
import { compareMinors, compareVersions, minorOf, parseVersion, type Version } from '../../core/version.ts';
import { LONGEST_EDITED_LINE } from '../../engine/fixes/edits.ts';
import type { Run } from '../../engine/run.ts';
import type { Cluster } from '../../model/cluster.ts';
import { minorAfter } from '../../model/version-policy.ts';
import { partition } from '../../util/maps.ts';
import { figure, listed, sentences } from '../../util/words.ts';
import { type Attempt, attempt, editOf, messageOf, type Position } from './attempt.ts';
import { cannotWait, deadlineOf, soonest } from './deadline.ts';
import type { DryRun, TrialFinding } from './dry-run.ts';
import { laggingMoves, optional, poolReminders, rebuiltAddonMoves, type StrayPins, strayPins } from './follow-ups.ts';
import { type VersionGroup, whyNotItsBuild, whyNotOffered } from './groups.ts';
import {
  clearingByHand,
  componentMove,
  controlPlaneMove,
  floorMove,
  type Move,
  movesThatClear,
  poolMove,
} from './moves.ts';
import { cautionOf, type PlannedStep, stepOf, titleOf } from './steps.ts';
import { unfitFor, unpinnedStep } from './unpinned.ts';

/** No earlier step can mend these: the platform does not offer the version. */
const DEAD_ENDS = ['skew/invalid-version', 'skew/end-of-support', 'skew/skipped-minor'];
/** The control plane waits on a pool, and the pool on its image. */
const DEEPEST_PREREQUISITE = 2;

const UPGRADE_IN_CLOUD = 'Upgrade it in the cloud: `ignore_changes` keeps the edit from being applied.';

/** How far a group may go before the others have had their turn. */
export interface Turn {
  /** The minor at which an earlier group has stopped, and which no later one may pass. */
  readonly until?: Version;
  /** Stop before a minor that would break another cluster through a shared line, as that one may catch up. */
  readonly mayStop?: boolean;
}

/** Finds the steps of one group by trying each move, and putting before it whatever clears the findings that it would bring. */
export class UpgradePlanner {
  readonly steps: PlannedStep[] = [];
  readonly group: VersionGroup;
  position: Position;
  /** Something is still behind, on a line that another group shares, and must wait for that group. */
  isWaiting = false;
  #reached: Version;
  #strays: StrayPins | undefined;
  #breaksOther = false;
  readonly #dryRun: DryRun;
  readonly #run: Run;

  constructor(dryRun: DryRun, run: Run, group: VersionGroup, position: Position) {
    this.#dryRun = dryRun;
    this.#run = run;
    this.group = group;
    this.position = position;
    this.#reached = group.from;
  }

  /** Goes on from where it stopped. Gives the reason where there is no way. */
  travel(goal: Version, turn: Turn = {}): string | undefined {
    try {
      this.#strays ??= this.#setOut(goal);
      while (compareVersions(this.#reached, goal) < 0) {
        if (turn.until && compareMinors(this.#reached, turn.until) >= 0) return undefined;
        const [count, position] = [this.steps.length, this.position];
        this.#breaksOther = false;
        const at = this.#cross(goal, this.#strays);
        if (turn.mayStop && this.#breaksOther) {
          [this.steps.length, this.position] = [count, position];
          return undefined;
        }
        this.#reached = at;
      }
      this.#arrive();
      return undefined;
    } catch (error) {
      if (error instanceof UsageError) return error.message;
      throw error;
    }
  }

  get reached(): Version {
    return this.#reached;
  }

  #setOut(goal: Version): StrayPins {
    const { from, chosen } = this.group;
    if (compareVersions(goal, from) < 0)
      throw new UsageError(
        `${listed(chosen)} ${chosen.length > 1 ? 'are' : 'is'} on ${from.text}, which is above ${goal.text}`,
      );
    for (const cluster of chosen.map((id) => this.#cluster(id))) {
      const refusal = whyNotOffered(cluster, goal, this.#run.asOf) ?? whyNotItsBuild(cluster, from, goal);
      if (refusal) throw new UsageError(refusal);
    }
    if (compareVersions(from, goal) < 0) this.#raiseFloors();
    return strayPins(
      this.#cluster(chosen[0]),
      this.position.stage.revision.tree,
      (place) => this.#dryRun.readersOf([place]).length > 0,
    );
  }

  /** Makes the steps to the next minor on the way, and gives its version. */
  #cross(goal: Version, strays: StrayPins): Version {
    const [from, [leader]] = [this.#reached, this.group.chosen];
    for (const moves of this.#byKindOfEdit(this.#poolMoves(cannotWait))) this.#make(moves, 1);
    const next = minorAfter(this.#cluster(leader).versionPolicy, from);
    const to = compareMinors(next, goal) < 0 ? next : goal;
    if (this.group.isStated) {
      this.#crossUnpinned(from, to);
      return to;
    }
    const move = this.#controlPlaneMove(to);
    const step = this.#make([move], 0);
    if (!step)
      throw new UsageError(
        `the version of ${leader} is not one literal that can be edited, on a line of at most ${figure(LONGEST_EDITED_LINE)} characters, so no step can be tried`,
      );
    if (this.group.chosen.some((id) => this.#cluster(id).version.isIgnored)) {
      step.writable = false;
      step.tasks.push({ text: UPGRADE_IN_CLOUD, required: true, places: [], command: null });
    }
    if (compareMinors(from, to) < 0) step.tasks.push(...this.#followUps(move), ...strays(minorOf(to)));
    return to;
  }

  #arrive(): void {
    this.level(false);
    // A step cannot be due later than one that waits for it.
    for (const [index, step] of this.steps.entries()) Object.assign(step, soonest(this.steps.slice(index)));
    // What being late means: the price of extended support, or a cluster that the platform has moved on by itself.
    const late = this.group.chosen
      .flatMap((id) => this.#dryRun.presentFindings(id))
      .filter(({ rule }) => rule === 'skew/end-of-support');
    this.steps[0]?.cautions.unshift(
      ...late.flatMap((finding) => cautionOf({ ...finding, severity: 'notice' }, finding.message) ?? []),
    );
  }

  /** Brings what is still behind up to the control plane. On the last turn, nothing is left to wait. */
  level(isLastTurn: boolean): void {
    const lagging = (): Move[] =>
      this.group.chosen.flatMap((id) => {
        const cluster = this.#cluster(id);
        return cluster.kubernetes.known ? laggingMoves(id, cluster, minorOf(cluster.kubernetes.value)) : [];
      });
    for (const find of [() => this.#poolMoves(() => true), lagging]) {
      for (const moves of this.#byKindOfEdit(find())) {
        if (!isLastTurn && this.#wouldBreakOther(moves)) this.isWaiting = true;
        else if (!this.#make(moves, 1)) this.#addByHand(moves);
      }
    }
  }

  /** An add-on goes first where its new release fits the present minor too. */
  #crossUnpinned(from: Version, to: Version): void {
    const [[id], line] = [this.group.chosen, minorOf(to)];
    const along: Move[] = [];
    for (const component of unfitFor(this.#cluster(id), line, 'above')) {
      const move = componentMove(id, component, line);
      const tried = this.#attempt([move]);
      const after = tried && this.#dryRun.clusterAt(tried.stage, id);
      const fitsBoth = after && unfitFor(after, from, 'below').every((each) => each.id !== component.id);
      if (!tried || tried.blockers.length > 0) this.#addByHand([move]);
      else if (fitsBoth) this.#take(tried);
      else along.push(move);
    }
    const cluster = this.#cluster(id);
    along.push(...laggingMoves(id, cluster, line), ...rebuiltAddonMoves(id, cluster, line));
    this.steps.push(unpinnedStep(this.group, cluster, { from, to, along, asOf: this.#run.asOf }));
  }

  /** What is broken already comes first where a release mends it: a provider on a retired API can apply nothing. */
  #raiseFloors(): void {
    for (const id of this.group.chosen) {
      for (const finding of this.#dryRun.presentFindings(id)) {
        const move = finding.severity === 'error' ? floorMove(finding, id, this.#cluster(id)) : undefined;
        if (move && !this.#make([move], 1)) this.#addByHand([move], finding.message);
      }
    }
  }

  #poolMoves(isWanted: typeof cannotWait): Move[] {
    return this.group.chosen.flatMap((id) => {
      const cluster = this.#cluster(id);
      const pools = cluster.nodePools.filter((pool) => isWanted(cluster, pool, this.#run.asOf));
      return pools.flatMap((pool) => poolMove(id, cluster, pool) ?? []);
    });
  }

  /** Moves that can be written are kept apart from those that need a person, which would hold them up. */
  #byKindOfEdit(moves: readonly Move[]): Move[][] {
    const rank = (move: Move): number => {
      const edit = editOf(this.#dryRun, this.position, move);
      return edit ? Number(edit.placeholder !== undefined) : 2;
    };
    return partition(moves, rank).sort(([a], [b]) => rank(a) - rank(b));
  }

  /** Where the setting needs a patch, it is the one that mends the known issues of the first. The catalogue names it, so it exists. */
  #controlPlaneMove(to: Version): Move {
    const [leader] = this.group.chosen;
    const cluster = this.#cluster(leader);
    const move = controlPlaneMove(leader, cluster, to);
    const edit = move.edit(cluster);
    const tried = edit?.advice && !edit.placeholder ? this.#attempt([move]) : undefined;
    const fixes = [...(tried?.blockers ?? []), ...(tried?.others ?? [])]
      .flatMap(({ rule }) => findKnownIssue(rule)?.fixed ?? [])
      .flatMap((text) => parseVersion(text) ?? []);
    const patch = Math.max(0, ...fixes.map((fix) => (compareMinors(fix, to) === 0 ? (fix.patch ?? 0) : 0)));
    return controlPlaneMove(leader, cluster, to, patch);
  }

  /** The later steps are tried as if these tasks were done. One that another group is not ready for waits for it. */
  #followUps({ kubernetes }: Move): Task[] {
    return this.group.members.flatMap((id) => {
      const cluster = this.#cluster(id);
      const moves = (
        kubernetes ? [...laggingMoves(id, cluster, kubernetes), ...rebuiltAddonMoves(id, cluster, kubernetes)] : []
      ).filter((move) => !this.#isShared(move) || !this.#wouldBreakOther([move]));
      const done = this.#attempt(moves.filter((move) => editOf(this.#dryRun, this.position, move)?.placeholder));
      if (done?.blockers.length === 0) this.position = done;
      return [
        ...moves.map(({ title, places, command }) => optional(`${title}.`, places, command)),
        ...poolReminders(cluster),
      ];
    });
  }

  /** Undefined where the moves cannot be written as edits. */
  #make(first: readonly Move[], depth: number): PlannedStep | undefined {
    let made = this.#attempt(first);
    const handled = new Set<string>();
    const tasks: Task[] = [];
    while (made) {
      const finding = [...made.blockers, ...made.mendable].find((each) => !handled.has(keyOf(each)));
      if (!finding) break;
      handled.add(keyOf(finding));
      const [position, { moves }] = [this.position, made];
      const along = this.#clear(finding, made, depth, tasks);
      if (along || position !== this.position) made = this.#attempt(along ? [...moves, along] : moves);
    }
    const step = made && this.#take(depth === 0 ? this.#withClients(made) : made);
    step?.tasks.push(...tasks);
    return step;
  }

  /** What is numbered with Kubernetes, and needs no number from the person, moves with the control plane. */
  #withClients(made: Attempt): Attempt {
    const [{ kubernetes, patch } = {}] = made.moves;
    const along = this.group.members
      .flatMap((id) => {
        const cluster = this.#dryRun.clusterAt(made.stage, id);
        return cluster && kubernetes ? laggingMoves(id, cluster, kubernetes, patch) : [];
      })
      .filter((move) => {
        const edit = editOf(this.#dryRun, this.position, move);
        return edit && !edit.placeholder;
      });
    const together = along.length > 0 ? this.#attempt([...made.moves, ...along]) : undefined;
    return together && together.blockers.length <= made.blockers.length ? together : made;
  }

  /** Clears a finding in a step of its own, or by hand, or else gives the move that must be made along with the others. */
  #clear(finding: TrialFinding, made: Attempt, depth: number, tasks: Task[]): Move | undefined {
    const { moves, placeholders } = made;
    const [id, isBlocker] = [finding.cluster ?? '', made.blockers.includes(finding)];
    const message = messageOf(finding, placeholders);
    if (isBlocker && this.#isOurs(finding) && DEAD_ENDS.includes(finding.rule))
      throw new UsageError(sentences(`${id} cannot get there: a step on the way fails.`, message));
    if (isBlocker && !this.#isOurs(finding)) this.#breaksOther = true;
    const all = this.#isOurs(finding) ? movesThatClear(finding, id, this.#cluster(id), moves[0]) : [];
    // What forbids nothing is not worth a step that would wait for a person.
    const candidates = all.filter((move) => isBlocker || !editOf(this.#dryRun, this.position, move)?.placeholder);
    const clears = (tried: Attempt | undefined): tried is Attempt =>
      tried !== undefined &&
      [...tried.blockers, ...(isBlocker ? [] : tried.mendable)].every((other) => keyOf(other) !== keyOf(finding));
    for (const candidate of candidates) {
      if (candidate.pool && depth < DEEPEST_PREREQUISITE && this.#make([candidate], depth + 1)) return undefined;
      const alone = this.#attempt([candidate]);
      if (clears(alone) && alone.blockers.length === 0 && clears(this.#attempt(moves, alone))) {
        this.#take(alone);
        return undefined;
      }
    }
    const along = candidates.find((candidate) => {
      const together = this.#attempt([...moves, candidate]);
      return clears(together) && (isBlocker || together.blockers.length <= made.blockers.length);
    });
    if (along) return along;
    const move =
      all[0] ??
      (this.#isOurs(finding)
        ? clearingByHand(finding, id, this.#cluster(id))
        : clearingByHand(finding, this.group.chosen[0], undefined));
    if (isBlocker) this.#addByHand([move], message && `Otherwise, at the next step: ${message}`);
    else tasks.push(optional(`${move.title}.`, move.places, move.command));
    return undefined;
  }

  #attempt(moves: readonly Move[], from = this.position): Attempt | undefined {
    return moves.length > 0 ? attempt(this.#dryRun, this.group.members, from, moves) : undefined;
  }

  #take(made: Attempt): PlannedStep {
    const step = stepOf(made, this.position, this.#dryRun, this.#run);
    // What still forbids a later step is the business of a step by hand before it. Nothing clears it for the first.
    if (this.steps.length === 0 && made.blockers.length > 0) step.writable = false;
    this.steps.push(step);
    this.position = made;
    return step;
  }

  /** The files do not change, so the same thing would be asked for again at each later step; it is said once. */
  #addByHand(moves: readonly Move[], why?: string): void {
    const title = titleOf(moves);
    const clusters = [...new Set(moves.map(({ cluster }) => cluster))];
    const tasks = moves.map(({ places, command = null }) => ({
      text: sentences(`${title}.`, why),
      required: true,
      places: [...places],
      command,
    }));
    const same = this.steps.find((step) => step.title === title && step.texts.size === 0);
    if (same) {
      if (clusters.some((id) => !same.clusters.includes(id))) same.tasks.push(...tasks);
      same.clusters = [...new Set([...same.clusters, ...clusters])];
      return;
    }
    this.steps.push({
      title,
      moves: moves.some(({ pool }) => pool) ? 'pools' : 'other',
      clusters,
      edits: [],
      writable: false,
      alsoMoves: [],
      tasks,
      ...soonest(moves.map(({ cluster, pool }) => deadlineOf(this.#cluster(cluster), pool, this.#run.asOf))),
      cautions: [],
      texts: new Map(),
      unshown: [],
    });
  }

  #isShared({ places }: Move): boolean {
    return this.#dryRun.readersOf(places).some((id) => !this.group.members.includes(id));
  }

  #wouldBreakOther(moves: readonly Move[]): boolean {
    return this.#attempt(moves)?.blockers.some((finding) => !this.#isOurs(finding)) ?? false;
  }

  #isOurs({ cluster }: Finding): boolean {
    return cluster !== null && this.group.members.includes(cluster);
  }

  #cluster(id: string): Cluster {
    const cluster = this.#dryRun.clusterAt(this.position.stage, id);
    if (!cluster) throw new UsageError(`${id} is no longer declared once the earlier steps are made`);
    return cluster;
  }
}

function keyOf({ cluster, rule, subject }: Finding): string {
  return [cluster, rule, subject].join('\n');
}
