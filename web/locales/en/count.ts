// One formatter for all, made when it is first needed, since that loads the platform's data on languages.
let formatter: Intl.NumberFormat | undefined;

export function withCommas(n: number): string {
  formatter ??= new Intl.NumberFormat("en");
  return formatter.format(n);
}

export const count = (n: number, noun: string): string => `${withCommas(n)} ${noun}${n === 1 ? "" : "s"}`;
