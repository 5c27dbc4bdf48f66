// minispot itself, as WebAssembly: here for quick questions, and in a worker for slow ones.
import type { Failure, Questions } from "./answers";
import { byId } from "./dom";

interface Module {
  _minispot_ask(question: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
  HEAPU8: Uint8Array;
}

type Reply<Kind extends keyof Questions> = Questions[Kind][1] | Failure;

// Emscripten's script defines this. It fills in the object that it is given, before it returns.
declare function createMinispot(module: object): unknown;

// The worker gets this function as text, so it may use nothing else of this file.
function startEngine(): (question: string) => string {
  const module = {} as Module;
  createMinispot(module);
  return (question) => {
    const bytes = new TextEncoder().encode(question + "\0");
    const address = module._malloc(bytes.length);
    module.HEAPU8.set(bytes, address);
    const start = module._minispot_ask(address);
    module._free(address);
    return new TextDecoder().decode(module.HEAPU8.subarray(start, module.HEAPU8.indexOf(0, start)));
  };
}

let engine: ReturnType<typeof startEngine> | undefined;

export function ask<Kind extends keyof Questions>(kind: Kind, question: Questions[Kind][0]): Reply<Kind> {
  try {
    engine ??= startEngine();
    return JSON.parse(engine(JSON.stringify({ kind, ...question }))) as Reply<Kind>;
  } catch (error) {
    engine = undefined; // Its memory can no longer be trusted.
    return { error: `minispot could not run in this browser: ${String(error)}` };
  }
}

/** Answers one question at a time, off the page's thread. Only the newest question is answered. */
export class BackgroundEngine {
  private script: string | undefined;
  private worker: Worker | undefined;
  private busySince: number | undefined;
  private next: (() => void) | undefined;

  ask<Kind extends keyof Questions>(
    kind: Kind,
    question: Questions[Kind][0],
    then: (reply: Reply<Kind>) => void,
  ): void {
    this.next = () => {
      const worker = (this.worker ??= this.start());
      const finish = (reply: Reply<Kind>): void => {
        this.busySince = undefined;
        if (this.next) this.next();
        else then(reply);
      };
      this.next = undefined;
      this.busySince = performance.now();
      worker.onmessage = (event: MessageEvent<string>) => {
        finish(JSON.parse(event.data) as Reply<Kind>);
      };
      worker.onerror = (event) => {
        this.worker = undefined;
        finish({ error: `minispot could not finish: ${event.message}` });
      };
      worker.postMessage(JSON.stringify({ kind, ...question }));
    };
    if (this.busySince === undefined) {
      this.next();
      return;
    }
    // To let a question finish is quicker than to start afresh, unless it is a very slow one.
    const waitedFor = this.busySince;
    setTimeout(() => {
      if (this.busySince !== waitedFor) return;
      this.worker?.terminate();
      this.worker = undefined;
      this.next?.();
    }, 500);
  }

  private start(): Worker {
    const serve = `const engine = (${startEngine.toString()})(); onmessage = (event) => postMessage(engine(event.data));`;
    this.script ??= URL.createObjectURL(
      new Blob([byId("engine").textContent, "\n", serve], { type: "text/javascript" }),
    );
    return new Worker(this.script);
  }
}
