// Sends over HTTP and listens on a socket. There is no cookie, so it can live in another site's frame.

import { connect, lastSeq, showProblem } from "./live.js";

const STORAGE_KEY = "refunddesk.conversation";
const chat = document.getElementById("chat");
const composer = document.getElementById("composer");
const outbox = document.getElementById("outbox");
const newChat = document.getElementById("new-chat");
const leave = document.getElementById("leave");
const box = composer.elements.text;
const opening = ["messages", "next", "presence", "person"].map((id) => [id, document.getElementById(id).innerHTML]);

let conversation = null;
let disconnect = () => {};
let sending = Promise.resolve();

// A browser may refuse storage. The chat then lasts as long as the page does.
function remember(value) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(value));
  } catch {}
}

function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
}

function open(credentials) {
  conversation = credentials;
  newChat.hidden = false;
  disconnect = connect(`${chat.dataset.url}socket`, {
    credentials,
    onUpdate: dropDelivered,
    onRefused: () => startAfresh(chat.dataset.ended),
  });
}

function startAfresh(problem = "") {
  disconnect();
  remember((conversation = null));
  for (const [id, html] of opening) document.getElementById(id).innerHTML = html;
  outbox.replaceChildren();
  newChat.hidden = document.getElementById("offline").hidden = true;
  showProblem(problem);
}

function withClientId(parent, id) {
  return parent.querySelector(`[data-client-id="${CSS.escape(id)}"]`);
}

function dropDelivered() {
  for (const bubble of [...outbox.children]) {
    if (withClientId(document.getElementById("messages"), bubble.dataset.clientId)) bubble.remove();
  }
}

async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  if (conversation) headers.Authorization = `Bearer ${conversation.token}`;
  const signal = AbortSignal.timeout(20_000);
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body), signal });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

async function deliver(message, bubble) {
  try {
    if (!conversation) {
      // Another tab may have started one since this page loaded.
      open(recall() ?? (await post(chat.dataset.startUrl, {})));
      remember(conversation);
    }
    await post(`${chat.dataset.url}${conversation.id}/messages`, message);
    dropDelivered();
  } catch (error) {
    if ([400, 404, 413].includes(error.status)) {
      // Sending it again would not help, so it goes back where it can be changed.
      bubble.remove();
      box.value = [message.text, box.value].filter(Boolean).join("\n");
      showProblem(error.message);
    } else {
      const note = bubble.querySelector(".byline");
      note.firstElementChild.textContent = error.status ? error.message : chat.dataset.unreachable;
      note.hidden = false;
    }
  }
}

function send(message) {
  if (withClientId(chat, message.client_id)) return;
  const bubble = document.getElementById("unsent").content.firstElementChild.cloneNode(true);
  const attempt = () => {
    bubble.querySelector(".byline").hidden = true;
    sending = sending.then(() => deliver(message, bubble)); // One at a time keeps them in order.
  };
  bubble.dataset.clientId = message.client_id;
  bubble.querySelector(".bubble").textContent = message.text;
  bubble.querySelector("button").addEventListener("click", attempt);
  outbox.append(bubble);
  bubble.scrollIntoView({ block: "nearest" });
  showProblem("");
  attempt();
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = box.value.trim();
  box.value = "";
  box.focus();
  if (text) send({ text, client_id: crypto.getRandomValues(new Uint32Array(3)).join("-") });
});

chat.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-say]");
  if (!button) return;
  const text = button.textContent.trim();
  // The same button at the same point in the conversation is the same message, from any tab.
  const index = [...chat.querySelectorAll("[data-say]")].indexOf(button);
  send({ text, client_id: `button-${lastSeq("#messages")}-${index}`, confirms: button.dataset.confirms });
  // The button is about to go. On a phone, moving to the box would raise the keyboard.
  if (matchMedia("(pointer: fine)").matches) box.focus();
});

newChat.addEventListener("click", () => leave.showModal());
leave.addEventListener("submit", ({ submitter }) => {
  if (submitter.value === "leave") startAfresh();
});

const saved = recall();
if (saved) {
  document.getElementById("next").replaceChildren();
  open(saved);
}
