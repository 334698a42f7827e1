/** What follows the # of a voter's link: FINGERPRINT/CODE, where either may be missing. */
export interface Link {
  /** In lower case. One that was cut short is kept, and matches no election. */
  fingerprint: string | undefined;
  code: string | undefined;
}

export function readLink(fragment: string): Link {
  const [fingerprint, code] = fragment.replace(/^#/, "").replace(/%2F/gi, "/").split("/");
  return { fingerprint: fingerprint ? fingerprint.toLowerCase() : undefined, code: code === "" ? undefined : code };
}

/** The fragment that may stay in the address bar. A damaged fingerprint could hold the code, so it leaves a mark only. */
export function withoutCode({ fingerprint }: Link): string {
  if (fingerprint === undefined) return "";
  return /^[0-9a-f]{64}$/.test(fingerprint) ? "#" + fingerprint : "#damaged";
}
