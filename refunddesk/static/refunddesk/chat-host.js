// Where the chat lives, and who keeps its state: widget.js on a shop's page, or else this page's own storage.
// State is {conversation: {id, token}, outbox: [message], seen: seq}.

const STORAGE_KEY = "refunddesk.chat";
const chat = document.getElementById("chat");
const framed = parent !== window;
const claimed = new URLSearchParams(location.search).get("host");
const origin = framed && [location.origin, ...chat.dataset.origins.split(" ")].find((one) => one === claimed);

// It fires "state" when another tab changes that, and "open" when the widget opens or closes.
export const host = Object.assign(new EventTarget(), { state: {}, identity: "", open: true });

export function tell(message) {
  if (origin) parent.postMessage(message, origin);
}

// If the browser refuses storage, the chat lasts as long as the page does. So does one in a plain frame.
export function save(changes) {
  host.state = { ...host.state, ...changes };
  tell({ state: host.state });
  try {
    if (!framed) localStorage.setItem(STORAGE_KEY, JSON.stringify(host.state));
  } catch {}
}

function hear(news) {
  Object.assign(host, news);
  for (const name of Object.keys(news)) host.dispatchEvent(new Event(name));
}

function recall() {
  try {
    hear({ state: JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? {} });
  } catch {}
}

export const ready = new Promise((resolve) => {
  if (origin) {
    addEventListener("message", (event) => {
      if (event.origin === origin && event.source === parent) hear(event.data?.refunddesk ?? {});
    });
    host.addEventListener("state", resolve);
    return tell({ ready: true });
  }
  if (!framed) {
    addEventListener("storage", ({ key }) => [STORAGE_KEY, null].includes(key) && recall());
    recall();
  }
  resolve();
});
