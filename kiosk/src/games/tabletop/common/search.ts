/** "Room 2" comes before "Room 10". */
export const byName = new Intl.Collator(undefined, { numeric: true }).compare;
