export type Reason =
  | 'broken'
  | 'unsafe'
  | 'shared'
  | 'computed'
  | 'gone'
  | 'badName'
  | 'nameTaken'
  | 'cycle'
  | 'repeated'
  | 'usedOnLine';

/** An edit that cannot be made safely. The text stays as it is. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly subject: string;

  constructor(reason: Reason, subject = '') {
    super(`${reason} ${subject}`.trim());
    this.reason = reason;
    this.subject = subject;
  }
}
