/** Plays a sound from the game's file of its name, or else makes one up from that name. */

import { chance } from "./colour";
import type { Host } from "./view";

const MOST_VOICES = 24;

/** A tone that glides, mixed with noise through a filter that glides with it. */
interface Recipe {
  wave: OscillatorType;
  /** Hertz at its start and its end. */
  glide: [number, number];
  seconds: number;
  /** From 0, a pure tone, to 1. */
  noise: number;
}

/** The first whose pattern is in a sound's name makes it. */
const RECIPES: [RegExp, Recipe][] = [
  [/explo|boom|crash|smash|defeat/, { wave: "sine", glide: [130, 28], seconds: 0.8, noise: 0.8 }],
  [/step|foot|walk|run|beat|thud|land/, { wave: "sine", glide: [110, 45], seconds: 0.13, noise: 0.25 }],
  [/hit|punch|impact|bullet|gun|shell/, { wave: "triangle", glide: [330, 70], seconds: 0.14, noise: 0.6 }],
  [/laser|plasma|shot|zap/, { wave: "sawtooth", glide: [1300, 220], seconds: 0.16, noise: 0.1 }],
  [/roar|growl|groan/, { wave: "sawtooth", glide: [95, 50], seconds: 0.9, noise: 0.4 }],
  [/oosh|boost|fly|rocket|missile|flare|static|tear/, { wave: "sine", glide: [180, 520], seconds: 0.45, noise: 0.95 }],
  [/siren|alarm|horn/, { wave: "triangle", glide: [440, 660], seconds: 0.5, noise: 0 }],
  [/sque|screech|scream/, { wave: "sawtooth", glide: [1500, 2100], seconds: 0.22, noise: 0.3 }],
  [/chime|note|bell|coin|fanfare/, { wave: "triangle", glide: [784, 784], seconds: 0.7, noise: 0 }],
];

function recipeFor(name: string): Recipe {
  const random = chance(name);
  const known = RECIPES.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1];
  const pitch = known ? 0.85 + 0.3 * random() : 300 + 700 * random();
  const recipe = known ?? { wave: "sine", glide: [1, 0.7 + 0.8 * random()], seconds: 0.2 + 0.2 * random(), noise: 0 };
  return { ...recipe, glide: [recipe.glide[0] * pitch, recipe.glide[1] * pitch] };
}

export class Sounds {
  isMuted = false;
  private files: string[] = [];
  private readonly buffers = new Map<string, Promise<AudioBuffer>>();
  private output?: { context: AudioContext; limiter: AudioNode };
  private voices = 0;

  constructor(private readonly host: Host) {}

  /** Paths within the game's folder. Each is the sound that has its name, less the folder and the extension. */
  setFiles(files: string[]): void {
    this.files = files;
    this.buffers.clear();
  }

  /** `pan` is from -1, left, to 1. */
  async play(name: string, volume: number, pitch: number, pan: number): Promise<void> {
    // A browser keeps a page silent until it has been touched.
    const mayPlay = !this.isMuted && (navigator.userActivation?.hasBeenActive ?? true);
    if (!mayPlay || volume < 0.01 || pitch < 0.01 || this.voices >= MOST_VOICES) return;
    const { context, limiter } = this.open();
    const made = this.buffers.get(name) ?? this.make(context, name);
    this.buffers.set(name, made);
    this.voices++;
    const source = new AudioBufferSourceNode(context, { buffer: await made, playbackRate: Math.min(pitch, 16) });
    source
      .connect(new GainNode(context, { gain: volume }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(limiter);
    source.onended = () => this.voices--;
    source.start();
  }

  private open() {
    if (!this.output) {
      const context = new AudioContext();
      this.output = { context, limiter: new DynamicsCompressorNode(context) };
      this.output.limiter.connect(context.destination);
    }
    return this.output;
  }

  private async make(context: AudioContext, name: string): Promise<AudioBuffer> {
    const file = this.files.find((path) => path.replace(/^.*\/|\.[^.]*$/g, "") === name);
    try {
      if (file) return await context.decodeAudioData(await (await fetch(this.host.address(file))).arrayBuffer());
    } catch {
      this.host.warn(`\`${file}\` cannot be played: it is not a sound that this browser knows`);
    }
    return synthesise(recipeFor(name), context.sampleRate);
  }
}

function synthesise({ wave, glide, seconds, noise }: Recipe, rate: number): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * rate), rate);
  const sweep = (param: AudioParam, from: number, to: number) =>
    param.setValueAtTime(from, 0).exponentialRampToValueAtTime(to, seconds);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, 0).linearRampToValueAtTime(0.3, 0.008).exponentialRampToValueAtTime(0.002, seconds);
  envelope.connect(context.destination);

  const tone = new OscillatorNode(context, { type: wave });
  sweep(tone.frequency, ...glide);
  tone.connect(new GainNode(context, { gain: (1 - noise) * (wave === "sawtooth" ? 0.4 : 1) })).connect(envelope);
  tone.start();

  const hiss = context.createBuffer(1, context.length, rate);
  const random = chance("hiss");
  hiss.copyToChannel(
    new Float32Array(context.length).map(() => 2 * random() - 1),
    0,
  );
  const [source, filter] = [new AudioBufferSourceNode(context, { buffer: hiss }), new BiquadFilterNode(context)];
  sweep(filter.frequency, Math.min(8 * glide[0], 9000), Math.min(8 * glide[1], 9000));
  source
    .connect(filter)
    .connect(new GainNode(context, { gain: 2.5 * noise }))
    .connect(envelope);
  source.start();
  return context.startRendering();
}
