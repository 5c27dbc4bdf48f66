// Writes the README's picture of the page to standard output, as PNG. `scripts/web --picture` runs this.
import { finish, withPage } from "./browser";

void withPage(
  "chromium",
  "#jdk=25&cpus=72&memory=4g&step=WorkerThreads::initialize_workers",
  async (page) => {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    process.stdout.write(await page.screenshot());
  },
  { width: 1440, height: 1120 },
).finally(finish);
