/** How the game is looked at: overlays, the camera, sound, and which actor is picked. */

import { computed, effect } from "@preact/signals";
import { Focus, Keyboard, LocateFixed, Map as MapIcon, Orbit, SkipForward, VolumeX } from "lucide-preact";
import type { Body } from "../protocol/view";
import { isAttached } from "../shell/attached";
import { addCommand, addCommandSource, type Command } from "../shell/commands";
import { report } from "../shell/connection";
import { remembered } from "../shell/remembered";
import { subject } from "../shell/selection";
import type { Overlay, Quality } from "../view";
import { frame, hasStarted, isCameraFree, level, play, view } from "./state";

const group = "View";
const enabled = () => hasStarted.value;

const viewCommand = (command: Command) => addCommand({ group, sandbox: true, ...command });

function toggle(name: string, initial: boolean) {
  const state = remembered<boolean>(name, initial);
  const run = () => {
    state.value = !state.value;
  };
  return { checked: () => state.value, run };
}

const OVERLAYS: Record<Overlay, string> = {
  nodes: "Running nodes",
  paths: "Paths",
  mesh: "Navigation mesh",
  sight: "Sight cones",
  noise: "Noise",
  hits: "Hit volumes",
  places: "Markers, zones and rails",
  animations: "Animations",
};

export const overlays = Object.entries(OVERLAYS).map(([overlay, title], place) => ({
  overlay: overlay as Overlay,
  command: viewCommand({
    title,
    group: "Overlays",
    keys: [`Alt+${place + 1}`],
    ...toggle(`overlay.${overlay}`, overlay === "animations"),
  }),
}));
const shown = computed(() => overlays.filter(({ command }) => command.checked?.()).map(({ overlay }) => overlay));
shown.subscribe((shown) => view.setOverlays(shown));

const picked = computed(() => (subject.value?.type === "actor" ? subject.value.id : null));
picked.subscribe((id) => view.setPicked(id));

function pick(body: Body | null | undefined) {
  if (body) subject.value = { type: "actor", id: body.id, kind: body.kind };
  else if (subject.value?.type === "actor") subject.value = null;
}
view.onPick(({ body }) => {
  pick(body);
  return true;
});

// Each radius has a mesh of its own. That of the picked body is shown, or else that of the player's.
const meshRadius = computed(() => {
  if (!shown.value.includes("mesh") || !frame.value) return null;
  const id = picked.value ?? frame.value.seated;
  return frame.value.bodies.find((body) => body.id === id)?.radius ?? 0;
});
effect(() => {
  if (meshRadius.value === null || !level.value) return;
  // A radius has lost digits on its way here, and must not be rounded up to the next mesh.
  const radius = Number(meshRadius.value.toFixed(4));
  play.ask({ type: "walk_mesh", radius }).then(({ mesh }) => view.setWalkMesh(mesh), report);
});

export const freeCamera = viewCommand({
  title: "Free camera",
  icon: Orbit,
  keys: ["Alt+C"],
  enabled,
  checked: () => isCameraFree.value,
  run: () => view.setFree(!isCameraFree.value),
});

export const cameraCommands = [
  viewCommand({
    title: "See the whole level",
    icon: MapIcon,
    keys: ["Alt+L"],
    enabled,
    run: () => view.lookAt(),
  }),
  viewCommand({
    title: "Follow the picked actor",
    icon: LocateFixed,
    keys: ["Alt+W"],
    enabled: () => picked.value !== null,
    run: () => view.follow(picked.value ?? 0),
  }),
];

viewCommand({ title: "Go to the view", icon: Focus, keys: ["Alt+G"], run: () => view.element.focus() });
viewCommand({
  title: "Pick the next actor",
  icon: SkipForward,
  keys: ["Alt+N"],
  enabled,
  run: () => {
    const bodies = frame.value?.bodies ?? [];
    pick(bodies.find((body) => body.id > (picked.value ?? 0)) ?? bodies[0]);
  },
});
addCommandSource(() =>
  (frame.peek()?.bodies ?? []).map((body) => ({
    title: `Follow ${body.kind}#${body.id}`,
    group,
    icon: LocateFixed,
    run: () => {
      pick(body);
      view.follow(body.id);
    },
  })),
);

export const mute = viewCommand({ title: "Mute", icon: VolumeX, ...toggle("muted", false) });
effect(() => {
  view.sounds.isMuted = mute.checked?.() ?? false;
});

export const showControls = viewCommand({
  title: "Show the controls",
  icon: Keyboard,
  ...toggle("controls", false),
});

const quality = remembered<Quality>("quality", "best");
quality.subscribe((quality) => view.setQuality(isAttached ? "off" : quality));
const QUALITIES: Record<Quality, string> = { best: "Best picture", fast: "Fast picture", off: "No picture" };
export const qualities = Object.entries(QUALITIES).map(([name, title]) =>
  viewCommand({
    title,
    checked: () => quality.value === name,
    run: () => {
      quality.value = name as Quality;
    },
  }),
);
