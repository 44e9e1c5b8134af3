/** The game's own tests. */

import { computed, signal } from "@preact/signals";
import { CircleCheck, CircleDashed, CircleX, FlaskConical, Play } from "lucide-preact";
import { Empty, Sentence } from "../design/controls";
import { PlaceLink } from "../play/Reports";
import type { TestOutcome } from "../protocol/watch";
import { addCommandSource, CommandButton } from "../shell/commands";
import { addPanel, showPanel } from "../shell/panels";
import { watchCommand } from "./commands";
import { watch } from "./state";

/** `null` until they have been run. */
const tests = signal<TestOutcome[] | null>(null);
watch.on("tests", (update) => (tests.value = update.tests));

const failed = computed(() => tests.value?.filter((test) => test.failure) ?? []);
const open = (name: string) => watch.send({ type: "open_test", name });

function Tests() {
  if (tests.value?.length === 0) return <Empty>The game has no tests.</Empty>;
  if (!tests.value) return <Empty>Run the game's tests, and open one to watch it up to where it ends.</Empty>;
  return (
    <ul class="report tests">
      {[...failed.value, ...tests.value.filter((test) => !test.failure)].map(({ name, ticks, failure }) => (
        <li key={name} class={failure ? "error" : ticks === null ? "" : "passed"}>
          {failure ? (
            <CircleX aria-label="Failed" />
          ) : ticks === null ? (
            <CircleDashed aria-label="Waiting" />
          ) : (
            <CircleCheck aria-label="Passed" />
          )}
          <span class="spacer">
            <button type="button" class="link" data-tip="Open it where it ends" onClick={() => open(name)}>
              {name}
            </button>
            <span class="help">{failure && <Sentence text={failure.message} />}</span>
          </span>
          {failure && <PlaceLink place={failure.place} />}
        </li>
      ))}
    </ul>
  );
}

function Tools() {
  const all = tests.value ?? [];
  const ended = all.filter((test) => test.ticks !== null).length;
  const [passed, failures] = [ended - failed.value.length, failed.value.length];
  return (
    <>
      <output class="faint ellipsis">
        {ended < all.length ? `${ended} of ${all.length}…` : ended > 0 && `${passed} passed, ${failures} failed`}
      </output>
      <CommandButton command={runTests} icon={Play}>
        Run
      </CommandButton>
    </>
  );
}

const Badge = () => (failed.value.length > 0 ? <span class="badge error">{failed.value.length}</span> : null);
const panel = addPanel({
  title: "Tests",
  dock: "bottom",
  order: 60,
  sandbox: true,
  icon: FlaskConical,
  Content: Tests,
  Tools,
  Badge,
});

const runTests = watchCommand({
  title: "Run the tests",
  icon: FlaskConical,
  sandbox: true,
  run: () => {
    showPanel(panel);
    return watch.ask({ type: "run_tests" });
  },
});

addCommandSource(() =>
  (tests.value ?? []).map(({ name }) => ({ title: name, group: "Tests", icon: FlaskConical, run: () => open(name) })),
);
