/** What stands in the place of the view for an attached game: who runs which nodes. */

import "./roster.css";
import { signal } from "@preact/signals";
import { Box, Flag } from "lucide-preact";
import { Empty, Keys } from "../design/controls";
import { hasStarted, status as playing } from "../play/state";
import type { Roster as Listing, Row } from "../protocol/watch";
import { branch, subject } from "../shell/selection";
import { Slot } from "../shell/slots";
import { ownerOf, titleOf, watch } from "./state";

const roster = signal<Listing>({ rows: [], more: 0 });
watch.on("roster", (update) => (roster.value = update.roster));

export function Roster() {
  const [{ rows, more }, { paused }] = [roster.value, playing.value];
  return (
    <section class="stage roster" aria-label="Actors and missions">
      <header class={paused ? "" : "live"}>
        {paused ? "Holding these ticks, while your game plays on" : "Following your game"}
      </header>
      {rows.length === 0 && (
        <Empty>{hasStarted.value ? "No one runs a tree now." : "Waiting for its next tick."}</Empty>
      )}
      <ul>
        {rows.map((row) => (
          <Line key={titleOf(row.who)} {...row} />
        ))}
        {more > 0 && (
          <li class="faint">
            and {more} more: <Keys of="Alt+S" /> searches them all
          </li>
        )}
      </ul>
      <div class="stage-corner">
        <Slot name="view.notices" />
      </div>
    </section>
  );
}

function Line({ who, nodes }: Row) {
  const isWatched = subject.value !== null && titleOf(subject.value) === titleOf(who);
  const pick = (path?: string) => {
    subject.value = who;
    if (path) branch.value = { owner: ownerOf(who), path };
  };
  return (
    <li aria-label={titleOf(who)} aria-current={isWatched}>
      <button type="button" class="who" aria-label={`Watch ${titleOf(who)}`} onClick={() => pick()}>
        {who.type === "actor" ? <Box /> : <Flag />}
        <span class="ellipsis">{titleOf(who)}</span>
      </button>
      {nodes.map((path, tree) => (
        <button key={tree} type="button" class="node ellipsis" onClick={() => pick(path)}>
          {path}
        </button>
      ))}
    </li>
  );
}
