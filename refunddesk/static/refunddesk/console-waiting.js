// Tells staff that somebody needs a person: in the title, to a screen reader, and as a notification if allowed.

const title = document.title;
const allow = document.getElementById("allow-notifications");
let known;

export function showWaiting() {
  const { dataset } = document.querySelector("#waiting [data-count]");
  const [count, newest] = [Number(dataset.count), Number(dataset.newest)];
  document.title = count ? `(${count}) ${title}` : title;
  if (known && (count > known.count || newest > known.newest)) announce(dataset.notice, `${newest} ${count}`);
  if (!count) document.getElementById("announcer").textContent = "";
  known = { count, newest: Math.max(newest, known?.newest ?? 0) };
}

function announce(text, tag) {
  document.getElementById("announcer").textContent = text;
  if (window.Notification?.permission !== "granted") return;
  try {
    // The tag makes one notification of it, however many tabs are open.
    new Notification("RefundDesk", { body: text, tag }).onclick = () => window.focus();
  } catch {
    // Chrome on Android shows them only from a service worker. The title still says it.
  }
}

allow.hidden = window.Notification?.permission !== "default";
allow.addEventListener("click", async () => {
  allow.hidden = (await Notification.requestPermission()) !== "default";
});
showWaiting();
