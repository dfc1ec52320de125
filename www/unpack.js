// The build embeds the core, because fetch fails from disk and under a strict policy.
import unpacker from '#built/unpacker.js';
import instantiate from '#built/unpacker-glue.js';

export async function compileCore() {
  const gzipped = new Response(Uint8Array.from(atob(unpacker), (letter) => letter.charCodeAt(0)));
  const text = new TextEncoder().encode(packedCore);
  const bytes = await new Response(gzipped.body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  return WebAssembly.compile(instantiate(new WebAssembly.Module(bytes)).unpack(text));
}
