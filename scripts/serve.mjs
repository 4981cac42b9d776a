// Serves dist/ on loopback, at $PORT or else the first free port from 8000. Run by scripts/run.
import { context } from "esbuild";

const server = await context({ logLevel: "silent" });
const { port } = await server.serve({
  servedir: "dist",
  host: "127.0.0.1",
  port: Number(process.env.PORT) || undefined,
});
console.log(`Mazewalk is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
