/** The Watch panel: the subject, why it is or is not in the selected branch, and its variables. */

import { Eye, MessageCircleQuestion } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { hasStarted, play } from "../play/state";
import { STAGE } from "../shell/attached";
import { runCommand } from "../shell/commands";
import { report } from "../shell/connection";
import { addPanel, showPanel } from "../shell/panels";
import { branch, subject } from "../shell/selection";
import { fill } from "../shell/slots";
import { watchCommand } from "./commands";
import { owner, ownerOf, path, titleOf, watch } from "./state";
import { Variables } from "./Variables";
import { Why, WhyStrip } from "./Why";

/** Has the subject be one that runs the selected branch, if the game has any. */
async function watchOwner() {
  const { subjects } = await watch.ask({ type: "subjects" });
  const wanted = branch.value?.owner;
  if (wanted !== owner.value) subject.value = subjects.find((who) => ownerOf(who) === wanted) ?? subject.value;
}

function Watch() {
  const wanted = hasStarted.value && branch.value?.path ? branch.value.owner : undefined;
  useEffect(() => void (wanted && watchOwner().catch(report)), [wanted]);
  const hint = wanted
    ? `No ${wanted} is being watched.`
    : subject.value
      ? `Click a branch in the outline to see why ${titleOf(subject.value)} is in it, or why not.`
      : `Click an actor in ${STAGE}, or a branch in the outline.`;
  return (
    <>
      {path.value ? <Why /> : <p class="section faint hint">{hint}</p>}
      <Variables />
    </>
  );
}

const panel = addPanel({ title: "Watch", dock: "right", order: 5, icon: Eye, Content: Watch });

const askWhy = watchCommand({
  title: "Why not?",
  icon: MessageCircleQuestion,
  keys: ["Alt+Y"],
  enabled: () => Boolean(branch.value?.path),
  run: () => {
    showPanel(panel);
    return play.ask({ type: "pause" });
  },
});

fill("inspector", 10, () => <WhyStrip onAsk={() => runCommand(askWhy)} />);
