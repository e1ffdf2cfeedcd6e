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

/** A guest tab shows no key, so it is sent nothing of a seat that the same phone holds. */
export function keyFor(login: Login): string | null {
  return login === 'guest' ? null : keyOf('phone');
}
