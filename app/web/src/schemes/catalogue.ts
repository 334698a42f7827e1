import { clHsm } from "./cl_hsm";
import { paillier } from "./paillier";
import { check, type Scheme } from "./scheme";

/** From an election's `scheme` and `security`. The page and the build read the same names from names.json. */
export function schemeOf(spelling: string, security: number): Scheme {
  const [name, ...options] = spelling.split(",");
  const option = (key: string) => options.find((text) => text.startsWith(key + "="))?.slice(key.length + 1);
  if (name === "paillier") return paillier(security);
  check(name === "cl-hsm", "scheme");
  const power = option("power");
  return clHsm(security, { power: power ? Number(power) : undefined, shortExponents: option("exponents") === "short" });
}
