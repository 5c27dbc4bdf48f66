// The steps of one boot in order: those that ran, and between them the other rows of the table of steps.
import type { Answer, Decision, TimelineStep } from "./answers";
import { type StepRow, project } from "./view";

export interface Step extends TimelineStep {
  /** Its name in the link. A step that runs again or resumes is NAME~2, NAME~3 and so on. */
  id: string;
  row: StepRow;
  /** Its index in the answer's steps. Undefined if it did not run. */
  ran?: number;
  /** The index of the last step that ran, up to and with this one. */
  reached: number;
  decisions: Decision[];
}

const root = "Threads::create_vm";

function rowsBelow(name: string, depth: number): [StepRow, number][] {
  return project.steps
    .filter((row) => row.parent === name)
    .flatMap((row) => [[row, depth], ...rowsBelow(row.name, depth + 1)]);
}

export class StepTree {
  readonly steps: Step[];

  constructor(answer: Answer) {
    const runs = new Map<string, number>();
    this.steps = answer.steps.map((step, ran) => {
      const { name } = step;
      const run = (runs.get(name) ?? 0) + 1;
      runs.set(name, run);
      const row = project.steps.find((it) => it.name === name) ?? { name, parent: null, purpose: "", file: "" };
      const decisions = answer.decisions.filter((decision) => decision.step === ran);
      return { ...step, id: run === 1 ? name : `${name}~${run}`, row, ran, reached: ran, decisions };
    });

    const top = project.steps.filter((row) => row.name === root).map((row): [StepRow, number] => [row, 0]);
    const table = [...top, ...rowsBelow(root, 1)];
    table.forEach(([row, depth], index) => {
      if (runs.has(row.name)) return;
      // It goes after the row before it, and after whatever ran within that row and is deeper than it. A
      // refusal in the step round it comes first as well.
      let at = index === 0 ? this.steps.length : this.indexOf(table[index - 1]?.[0].name) + 1;
      while ((this.steps[at]?.depth ?? 0) > depth || (this.steps[at]?.resumes && this.steps[at]?.refuses)) at++;
      const reached = this.steps[at - 1]?.reached ?? -1;
      const nothing = { resumes: false, refuses: false, outcome: "", reads: [], calls: [], decisions: [] };
      this.steps.splice(at, 0, { ...nothing, id: row.name, name: row.name, row, depth, reached });
    });
  }

  indexOf(id: string | undefined): number {
    return this.steps.findIndex((step) => step.id === id);
  }

  get refusing(): Step | undefined {
    return this.steps.find((step) => step.refuses);
  }

  /** The step that made a decision, or a part of the process. */
  stepOf(made: { step?: number }): Step | undefined {
    return made.step === undefined ? undefined : this.steps.find((step) => step.ran === made.step);
  }

  /** The step and all that is within it. */
  within(step: Step): Step[] {
    const start = this.steps.indexOf(step);
    const end = this.steps.findIndex((other, index) => index > start && other.depth <= step.depth);
    return this.steps.slice(start, end < 0 ? undefined : end);
  }

  /** From the top down to the step itself. */
  pathTo(step: Step): Step[] {
    return this.steps.filter((other) => this.within(other).includes(step));
  }

  /** The nearest step that ran, forward or back, that is no deeper than `depth`. */
  neighbour(step: Step, direction: 1 | -1, depth = Infinity): Step | undefined {
    const at = this.steps.indexOf(step);
    const others = direction > 0 ? this.steps.slice(at + 1) : this.steps.slice(0, at).reverse();
    // As in a debugger, stepping over a call that fails stops where it fails.
    return others.find(
      (other) => other.ran !== undefined && (other.depth <= depth || (other.refuses && direction > 0)),
    );
  }
}
