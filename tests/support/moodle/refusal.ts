/** Thrown inside the stand-in, and sent with HTTP 200. */
export class Refusal extends Error {}

export function refuse(errorcode) {
  throw new Refusal(errorcode);
}
