// Imitates the hosts that a page may be posted to.
import { createServer } from 'node:http';

export const STRICT_POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'";

/**
 * Serves one page on loopback, under a content security policy or inside a cross-site sandboxed frame.
 * Returns the address to open.
 */
export async function serve(t, html, { policy, sandbox } = {}) {
  const server = createServer((request, response) => {
    const framing = request.url === '/outer';
    const inner = `http://127.0.0.1:${server.address().port}/`;
    response.writeHead(200, {
      'Content-Type': 'text/html',
      ...(policy && !framing && { 'Content-Security-Policy': policy }),
    });
    response.end(
      framing
        ? `<body style="margin:0"><iframe src="${inner}" sandbox="${sandbox}" style="border:0;width:100vw;height:100vh"></iframe>`
        : html,
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://localhost:${server.address().port}/${sandbox ? 'outer' : ''}`;
}
