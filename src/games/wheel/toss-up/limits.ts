export const MOST_PLAYERS = 60;
export const LONGEST_NAME = 24;
export const LONGEST_ANSWER = 100;
