// What the parts of the page share.
import type { Answer } from "./answers";
import type { Change, State } from "./link";
import { byId } from "./dom";

/** Changes the state, and so the address. Changes in a row with the same `typing` make one entry of the history. */
export type Go = (change: Change, typing?: string) => void;

export interface View {
  element: HTMLElement;
  show(state: State, answer: Answer): void;
}

/** Generated options can make thousands of decisions. A list shows the last ones, which are those that win. */
export const maxRows = 300;

/** A row of docs/steps.json. */
export interface StepRow {
  name: string;
  parent: string | null;
  purpose: string;
  file: string;
  openjdk?: string;
  leaves_out?: string;
}

/** What the build put into the page. */
export const project = JSON.parse(byId("project").textContent) as {
  steps: StepRow[];
  sources: Record<string, string | undefined>;
  rules: Record<string, string>;
};

/** minispot's messages name a field as the command line does. */
export function inPageWords(message: string): string {
  return message.replace(/^--([a-z-]+)(?=:? )/, "“$1”");
}
