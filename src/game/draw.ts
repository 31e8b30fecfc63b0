/** The rules' only source of chance: a whole number from `lowest` to `highest`, both included. */
export type Draw = (lowest: number, highest: number) => number;
