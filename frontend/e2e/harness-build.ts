import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The top of the checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Builds the backend and the pages that the tests run, once for all of them. */
export default function build(): void {
  execFileSync("make", ["--silent", "test-app"], { cwd: root, stdio: "inherit" });
}
