// Sound, vibration and staying awake. A browser allows each only once it has been touched.

const BUZZ_MS = [120, 80, 120];
const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const recordings = new Map();
let mustStayAwake = false;

/**
 * @param {string} address
 * @param {number} volume
 */
export async function playSound(address, volume) {
  const context = audio;
  if (!context) return;
  const recording = recordings.get(address) || decode(context, address);
  recordings.set(address, recording);
  const source = context.createBufferSource();
  source.buffer = await recording.catch(() => null);
  if (!source.buffer) recordings.delete(address);
  const gain = context.createGain();
  gain.gain.value = volume;
  source.connect(gain).connect(context.destination);
  source.start();
}

export function buzz() {
  if ("vibrate" in navigator && audio) navigator.vibrate(BUZZ_MS);
}

/** Wake Lock needs HTTPS, so a silent film plays behind the page. */
export async function stayAwake() {
  if (mustStayAwake) return;
  mustStayAwake = true;
  const answer = await fetch("awake.mp4").catch(() => null);
  mustStayAwake = Boolean(answer && answer.ok);
  if (!answer || !answer.ok) return;
  video.src = URL.createObjectURL(await answer.blob());
  video.muted = !audio;
  video.play().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {string} address
 */
async function decode(context, address) {
  return context.decodeAudioData(await (await fetch(address)).arrayBuffer());
}

// iOS unlocks sound for each element, in a gesture. So there is one context, resumed at each touch.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!audio && "AudioContext" in window) audio = new AudioContext();
    if (audio) audio.resume().catch(() => {});
    video.muted = false;
    if (video.src) video.play().catch(() => {});
  });
}
