/** Whether the game runs in a program of its own, which serves this page. Then there is no view, and no one to seat. */
export const isAttached = document.querySelector<HTMLMetaElement>("meta[name=attached]")?.content === "true";

/** Where an actor is clicked to watch it. */
export const STAGE = isAttached ? "the list" : "the view";
