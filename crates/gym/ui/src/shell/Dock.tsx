import { type DockName, docks, type Panel } from "./panels";

const LEAST = 120;
const KEY_STEP = 24;

/** A dock's tabs and its front panel, with the edge by which it is resized. */
export function Dock({ name }: { name: DockName }) {
  const { panels, size, shown, front } = docks[name];
  const panel = panels.find((panel) => panel.title === front.value) ?? panels[0];
  if (!shown.value || !panel) return null;
  const choose = (next: Panel | undefined) => {
    if (next) front.value = next.title;
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const place = (panels.indexOf(panel) + by + panels.length) % panels.length;
    choose(panels[place]);
    (event.currentTarget.children[place] as HTMLElement).focus();
    event.preventDefault();
  };
  return (
    <aside class={`dock ${name}`} style={{ flexBasis: `${size.value}px` }}>
      <header>
        <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
          {panels.map((each) => (
            <button
              key={each.title}
              type="button"
              role="tab"
              aria-selected={each === panel}
              tabIndex={each === panel ? 0 : -1}
              onClick={() => choose(each)}
            >
              {each.title}
              {each.Badge && <each.Badge />}
            </button>
          ))}
        </div>
        {panel.Tools && <panel.Tools />}
      </header>
      <div class="panel" id={`dock-${name}`} role="tabpanel" aria-label={panel.title} tabIndex={-1} key={panel.title}>
        <panel.Content />
      </div>
      <Edge name={name} title={panel.title} />
    </aside>
  );
}

function Edge({ name, title }: { name: DockName; title: string }) {
  const { size } = docks[name];
  const isLevel = name === "bottom";
  const outwards = name === "left" ? 1 : -1;
  const resize = (to: number) => {
    size.value = Math.round(Math.max(LEAST, Math.min(to, (isLevel ? innerHeight : innerWidth) * 0.7)));
  };
  const onPointerDown = (down: PointerEvent & { currentTarget: HTMLElement }) => {
    const edge = down.currentTarget;
    const from = (isLevel ? edge.parentElement?.offsetHeight : edge.parentElement?.offsetWidth) ?? size.value;
    down.preventDefault();
    edge.setPointerCapture(down.pointerId);
    edge.onpointermove = (move) => resize(from + outwards * (isLevel ? move.y - down.y : move.x - down.x));
    edge.onpointerup = edge.onpointercancel = () => {
      edge.onpointermove = null;
    };
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!by) return;
    resize(size.value + outwards * by * KEY_STEP);
    event.preventDefault();
  };
  return (
    <hr
      class="edge"
      tabIndex={0}
      aria-label={`Resize ${title}`}
      aria-orientation={isLevel ? "horizontal" : "vertical"}
      aria-valuenow={size.value}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    />
  );
}
