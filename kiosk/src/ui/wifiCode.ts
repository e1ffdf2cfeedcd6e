/** What a phone's camera reads as "join this network". */
export function wifiCode(name: string, password: string): string {
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&');
  return `WIFI:T:WPA;S:${escaped(name)};P:${escaped(password)};;`;
}
