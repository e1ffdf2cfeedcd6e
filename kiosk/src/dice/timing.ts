/** When the dice strike the table and when they lie still. The box's buzzer keeps the same time. */
export const BOUNCES_MS = [0, 330, 600, 790, 920];
export const REST_MS = 1200;
