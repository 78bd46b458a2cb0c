/** Does `work`, and tells of each call of `Math.random` meanwhile, unless the host has frozen `Math`. */
export function watchingRandom<Result>(onCall: () => void, work: () => Result): Result {
  const original = Object.getOwnPropertyDescriptor(Math, "random") as PropertyDescriptor;
  const { random } = Math;
  const watched = (): number => {
    onCall();
    return random();
  };
  Reflect.defineProperty(Math, "random", { value: watched });
  try {
    return work();
  } finally {
    Reflect.defineProperty(Math, "random", original);
  }
}
