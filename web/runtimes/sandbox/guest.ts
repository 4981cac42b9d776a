import { fieldsOf, isCount } from "./checks.ts";
import type { Connect, Connection, Request } from "./messages.ts";

/** Why a guest gave no answer. It is dead by then. */
export interface Loss {
  cause: "time" | "memory" | "fault";
  message: string;
  /** The furthest step that it told of, and how long it took to get there. */
  steps: number;
  seconds: number;
}

export type Outcome<T> = { value: T; loss?: undefined } | { loss: Loss };

/** A process that is killed says nothing, and the likeliest killer is a cap on memory. */
const isOfMemory = (message: string) => /memory|alloc|RangeError|recursion|stack|SIG[A-Z]+/i.test(message);

/** One process or worker, from its start to its death. It is asked one thing at a time. */
export class Guest {
  isAlive = true;
  private readonly connection: Connection;
  private onMessage?: (message: unknown) => void;
  private onLoss?: (cause: Loss["cause"], message: string) => void;

  constructor(connect: Connect) {
    this.connection = connect(
      (message) => this.onMessage?.(message),
      (message) => this.fail(message),
    );
  }

  /** `checked` gives undefined for an answer of the wrong shape. */
  ask<T>(request: Request, seconds: number, checked: (value: unknown) => T | undefined): Promise<Outcome<T>> {
    return new Promise((resolve) => {
      const began = performance.now();
      const progress = { steps: 0, seconds: 0 };
      const timer = setTimeout(() => this.kill("time", "It took too long."), 1000 * seconds);
      const finish = (outcome: Outcome<T>) => {
        clearTimeout(timer);
        this.onMessage = this.onLoss = undefined;
        resolve(outcome);
      };
      this.onLoss = (cause, message) => finish({ loss: { cause, message, ...progress } });
      this.onMessage = (reply) => {
        const { kind, steps, value, message } = fieldsOf(reply);
        if (kind === "beat" && isCount(steps)) {
          if (steps > progress.steps) Object.assign(progress, { steps, seconds: (performance.now() - began) / 1000 });
          return;
        }
        const answer = kind === "done" ? checked(value) : undefined;
        if (answer !== undefined) finish({ value: answer });
        else this.fail(typeof message === "string" ? message.slice(0, 200) : "Its answer could not be read.");
      };
      if (this.isAlive) this.connection.send(request);
      else this.kill();
    });
  }

  kill(cause: Loss["cause"] = "fault", message = "It was stopped."): void {
    if (this.isAlive) this.connection.kill();
    this.isAlive = false;
    this.onLoss?.(cause, message);
  }

  private fail(message: string): void {
    this.kill(isOfMemory(message) ? "memory" : "fault", message);
  }
}
