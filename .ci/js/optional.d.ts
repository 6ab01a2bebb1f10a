// What only some browsers have, and the scripts ask for before they use it.

interface CloseWatcher {
  destroy(): void;
}

interface Window {
  CloseWatcher?: new () => CloseWatcher;
}
