/** Playtest: has bots play the game, and shows what they found. */

import "./playtest.css";
import { CircleAlert, CircleCheck, Eye, FileChartColumn, Play, Square, Users } from "lucide-preact";
import { Button, Empty, Sentence } from "../design/controls";
import { toast } from "../design/toast";
import { PlaceLink } from "../play/Reports";
import { hasStarted } from "../play/state";
import type { Lead, Outcome } from "../protocol/playtest";
import { addCommand, CommandButton } from "../shell/commands";
import { addPanel, isShown, showPanel } from "../shell/panels";
import { fill } from "../shell/slots";
import { Report } from "./Report";
import { isReportShown, outcome, playtest, progress, showReport, skill, skills } from "./state";

const panel = addPanel({
  title: "Playtest",
  dock: "bottom",
  order: 70,
  sandbox: true,
  icon: Users,
  Content,
  Tools,
  Badge,
});

const start = addCommand({
  title: "Run a playtest",
  group: "Playtest",
  icon: Users,
  sandbox: true,
  enabled: () => hasStarted.value && progress.value === null,
  run() {
    showPanel(panel);
    return playtest.ask({ type: "start", skill: skill.value });
  },
});

const stop = addCommand({
  title: "Stop the playtest",
  group: "Playtest",
  icon: Square,
  enabled: () => progress.value !== null,
  run: () => playtest.ask({ type: "stop" }),
});

const report = addCommand({
  title: "Show the playtest's report",
  group: "Playtest",
  icon: FileChartColumn,
  enabled: () => outcome.value?.has_report ?? false,
  run: showReport,
});

playtest.on("ended", (update) => {
  // A tab that opens later is not told as if it were news.
  if (progress.value === null || isShown(panel)) return;
  const action = update.outcome.has_report ? { title: "Show the report", run: showReport } : undefined;
  toast(`Playtest: ${update.outcome.headline}`, { action });
});

fill("dialogs", 20, () => (isReportShown.value ? <Report /> : null));

function Badge() {
  const [done, wanted] = progress.value ?? [];
  return wanted ? <span class="badge live">{Math.floor((100 * (done ?? 0)) / wanted)}%</span> : null;
}

function Content() {
  return (
    <>
      {outcome.value && <Verdict {...outcome.value} />}
      {outcome.value ? (
        <ul class="report playtest-leads" aria-label="What the playtest found">
          {outcome.value.leads.map((lead, index) => (
            <Row key={index} lead={lead} index={index} />
          ))}
        </ul>
      ) : (
        <Empty>Bots of each skill play the game many times, and say how hard it is and what looks wrong.</Empty>
      )}
    </>
  );
}

function Tools() {
  if (progress.value) {
    const [done, wanted] = progress.value;
    return (
      <>
        <output class="faint ellipsis">{wanted > 0 && `${done} of ${wanted} runs`}</output>
        <progress class="playtest-progress" aria-label="Runs played" value={done} max={Math.max(wanted, 1)} />
        <CommandButton command={stop}>Stop</CommandButton>
      </>
    );
  }
  return (
    <>
      <select
        class="input playtest-skill"
        aria-label="Skills to play"
        value={skill.value ?? ""}
        onChange={(event) => (skill.value = event.currentTarget.value || null)}
      >
        <option value="">All skills</option>
        {skills.value.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <CommandButton command={start} icon={Play}>
        Run
      </CommandButton>
    </>
  );
}

function Verdict({ ok, headline }: Outcome) {
  return (
    <div class={`playtest-verdict ${ok ? "passed" : "failed"}`}>
      {ok ? <CircleCheck /> : <CircleAlert />}
      <strong class="spacer">{headline}</strong>
      <CommandButton command={report} kind="plain">
        Report
      </CommandButton>
    </div>
  );
}

function Row({ lead, index }: { lead: Lead; index: number }) {
  return (
    <li>
      <span class="kind soft">{lead.kind}</span>
      <span class="spacer">
        <Sentence text={lead.message} /> <span class="faint">in {lead.runs === 1 ? "1 run" : `${lead.runs} runs`}</span>
      </span>
      <PlaceLink place={lead.place} />
      <Button
        icon={Eye}
        label={`Play seed ${lead.seed} as ${lead.skill}, up to that moment`}
        onClick={() => playtest.send({ type: "watch", lead: index })}
      >
        Watch
      </Button>
    </li>
  );
}
