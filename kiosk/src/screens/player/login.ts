import { keyOf } from '../../link/keys';

/** What this tab chose on its first screen. The seat itself belongs to the browser. */
export type Login = 'guest' | 'seat' | null;

const NAME = 'centerpiece.login';

export function savedLogin(): Login {
  return sessionStorage.getItem(NAME) as Login;
}

export function saveLogin(login: Login): void {
  if (login) sessionStorage.setItem(NAME, login);
  else sessionStorage.removeItem(NAME);
}

const LEAVING = 'centerpiece.leaving';

/** Whether this phone has logged off and the daemon has yet to hear of it. */
export function isLeaving(): boolean {
  return !!localStorage.getItem(LEAVING);
}

export function saveLeaving(leaving: boolean): void {
  if (leaving) localStorage.setItem(LEAVING, 'yes');
  else localStorage.removeItem(LEAVING);
}

/** A guest tab shows no key, so it is sent nothing of a seat that the same phone holds. */
export function keyFor(login: Login): string | null {
  return login === 'guest' && !isLeaving() ? null : keyOf('phone');
}
