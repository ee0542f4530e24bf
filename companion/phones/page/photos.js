// A board's photo comes after its page, in pieces, so that it never holds a touch up.

const SMALLEST_PIECE_BYTES = 8192;
const QUICK_MS = 200;
const RETRY_MS = 1000;
/** @type {Map<string, Promise<string>>} */
const addresses = new Map();

/**
 * @param {string} name
 * @param {number} size In bytes.
 */
export function photoAddress(name, size) {
  const address = addresses.get(name) || fetchInPieces(name, size);
  addresses.set(name, address);
  return address;
}

/**
 * @param {string} name
 * @param {number} size
 */
async function fetchInPieces(name, size) {
  const pieces = [];
  let start = 0;
  let count = SMALLEST_PIECE_BYTES;
  while (start < size) {
    const askedAt = Date.now();
    const answer = await fetch(`photos/${name}/${start}/${count}`).catch(() => null);
    if (answer && answer.status === 404) {
      addresses.delete(name);
      return "";
    }
    const piece = answer && answer.ok ? await answer.blob().catch(() => null) : null;
    if (piece) pieces.push(piece);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    start += piece ? piece.size : 0;
    count = Date.now() - askedAt < QUICK_MS ? 2 * count : SMALLEST_PIECE_BYTES;
  }
  return URL.createObjectURL(new Blob(pieces, { type: "image/jpeg" }));
}
