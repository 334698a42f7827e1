import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** A name that only the test's browser knows. Unlike 127.0.0.1 it is no secure context, as on a school's network. */
export const plainHost = "booth.test";
const prefix = "/vote/";

export interface Reply {
  status: number;
  body: string | Buffer;
  headers?: Record<string, string>;
}

/** Gives a reply in the server's place, or undefined to cut the connection. */
type Meddling = (forward: () => Promise<Reply>) => Promise<Reply | undefined>;

/** A reverse proxy on loopback, which puts the test's own server under a prefix and can play a bad network. */
export async function startProxy(target: string) {
  const seen: { path: string; body: Buffer; headers: string[] }[] = [];
  const meddlings = new Map<string, Meddling>();
  const proxy = createServer((request, response) => {
    void buffer(request).then(async (body) => {
      const path = request.url?.startsWith(prefix) ? request.url.slice(prefix.length) : "outside-the-prefix";
      seen.push({ path, body, headers: request.rawHeaders });
      const forward = async (): Promise<Reply> => {
        const answer = await fetch(
          target + path,
          request.method === "POST" ? { method: "POST", body: new Uint8Array(body) } : {},
        );
        const headers = [...answer.headers].filter(
          ([name]) => !/^(content-(encoding|length)|transfer-encoding|connection)$/.test(name),
        );
        return {
          status: answer.status,
          headers: Object.fromEntries(headers),
          body: Buffer.from(await answer.arrayBuffer()),
        };
      };
      const reply = await (meddlings.get(path)?.(forward) ?? forward()).catch(() => undefined);
      if (reply) response.writeHead(reply.status, { ...reply.headers, connection: "close" }).end(reply.body);
      else response.destroy();
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const url = `http://${plainHost}:${(proxy.address() as AddressInfo).port}${prefix}`;
  return { url, seen, meddlings, stop: () => proxy.close() };
}

/** Passes the server's answer on, with its text changed. */
export function rewriting(change: (text: string) => string): Meddling {
  return async (forward) => {
    const reply = await forward();
    return { ...reply, body: change(reply.body.toString()) };
  };
}
