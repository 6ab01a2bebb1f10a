// The part of htmx 4 that Pintu's scripts use, with the extension hooks that its own types leave loose.

interface HtmxRequest {
  text: string;
  request: { body: FormData | URLSearchParams };
  fetch?: typeof fetch;
}

interface HtmxInternals {
  morph(shown: Element, incoming: DocumentFragment, childrenOnly: boolean): void;
}

interface HtmxExtension {
  init?(api: HtmxInternals): void;
  handle_swap?(style: string, target: Element, fragment: DocumentFragment): false | Element[];
  htmx_config_request?(element: Element, detail: { ctx: HtmxRequest }): boolean;
  htmx_response_error?(element: Element, detail: { ctx: HtmxRequest }): void;
  htmx_error?(element: Element): void;
  htmx_after_settle?(target: Element): void;
}

declare const htmx: {
  config: { morphIgnore: string[] };
  registerExtension(name: string, extension: HtmxExtension): void;
  process(element: Element): void;
  swap(options: { text: string; target: Element; sourceElement: Element; swap: string }): Promise<void>;
};
