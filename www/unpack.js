// The build embeds the core, because fetch fails from disk and under a strict policy.
import unpacker from '#built/unpacker.js';
import instantiate from '#built/unpacker-glue.js';

/** Unpacks without waiting, so that the rest of the script runs while the browser compiles. */
export async function compileCore() {
  const letters = atob(unpacker);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  const { unpack } = instantiate(new WebAssembly.Module(bytes));
  return WebAssembly.compile(unpack(new TextEncoder().encode(packedCore)));
}
