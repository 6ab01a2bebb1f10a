// Sends the moves that an earlier page left waiting.
export {};
