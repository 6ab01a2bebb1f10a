// One intention acts once.
export {};
