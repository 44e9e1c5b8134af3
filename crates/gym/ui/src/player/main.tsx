/** The page that `fight export` makes. Tests and the browser's console reach its game as `player`. */

import "../design/fonts";
import "../design/tokens.css";
import "../design/controls.css";
import "../play/play.css";
import "./player.css";
import { type ComponentChild, render } from "preact";
import { Sentence } from "../design/controls";
import type { Quality } from "../view";
import { cargo } from "./cargo";
import { Module } from "./module";
import { Page } from "./Page";
import { Player } from "./player";

const QUALITIES: Quality[] = ["best", "fast", "off"];

async function start() {
  const asked = new URLSearchParams(location.search).get("picture");
  const quality = QUALITIES.find((known) => known === asked);
  const player = new Player(await Module.load(cargo().module), quality);
  addEventListener("blur", () => player.pause());
  addEventListener("keydown", ({ key, repeat, defaultPrevented }) => {
    if (key !== "Escape" || repeat || defaultPrevented) return;
    if (player.phase.value === "playing") player.pause();
    else player.play();
  });
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
  Object.assign(window, { player });
  show(<Page player={player} />);
}

function fail(error: unknown) {
  show(
    <p class="player-notice" role="alert">
      <Sentence text={`The game cannot be played: ${error instanceof Error ? error.message : error}`} />
    </p>,
  );
}

function show(content: ComponentChild) {
  const root = document.createElement("div");
  document.body.replaceChildren(root);
  render(content, root);
}

start().catch(fail);
