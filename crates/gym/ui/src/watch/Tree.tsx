/** What watching adds to the outline: who is watched, and how each of its branches stands. */

import { ChevronsUpDown, Eye, X } from "lucide-preact";
import { CommandButton, runCommand } from "../shell/commands";
import { type BranchName, subject } from "../shell/selection";
import { dropSubject, pickSubject, toggleBreak } from "./commands";
import { TruthSign } from "./Readings";
import { active, hasBreak, lastName, owner, standings, titleOf } from "./state";

export function Watched() {
  const who = subject.value;
  return (
    <div class={`watched ${who && active.value ? "present" : ""}`}>
      <button type="button" data-tip={pickSubject.title} data-tip-keys="Alt+S" onClick={() => runCommand(pickSubject)}>
        <Eye />
        <span class="ellipsis">{who ? titleOf(who) : "Watch…"}</span>
        <span class="faint spacer ellipsis">{who && !active.value && "is not here now"}</span>
        <ChevronsUpDown />
      </button>
      {who && <CommandButton command={dropSubject} icon={X} />}
    </div>
  );
}

/** The row takes its colour from `.is-active`, by `watch.css`. */
export function RowSigns({ branch }: { branch: BranchName }) {
  const { path } = branch;
  if (!path) return null;
  const isWatched = branch.owner === owner.value;
  const standing = isWatched ? standings.value.get(path) : undefined;
  const isActive = isWatched && active.value?.has(path);
  // What matters is what would let it in, or what keeps it there.
  const keyword = isActive || (standing?.while && (standing.when ?? "holds") === "holds") ? "while" : "when";
  const truth = standing?.[keyword];
  return (
    <span class="signs">
      {standing?.weight && <span data-tip="Its weight">{standing.weight}</span>}
      {truth && <TruthSign truth={truth} of={`Its ${keyword}`} />}
      {isActive && <span class="is-active" role="img" aria-label="Active" />}
      <button
        type="button"
        class="breakpoint"
        tabIndex={-1}
        aria-label={`Pause when ${lastName(path)} is entered`}
        aria-pressed={hasBreak(branch)}
        data-tip="Pause when this is entered"
        data-tip-keys="F9"
        onDblClick={(event) => event.stopPropagation()}
        onClick={(event) => {
          event.stopPropagation();
          toggleBreak(branch);
        }}
      />
    </span>
  );
}
