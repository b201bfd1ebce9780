import { connect, showProblem } from "./live.js";
import { showWaiting } from "./console-waiting.js";

const { socket, failed } = document.getElementById("console").dataset;

// A reload leads to the login page, or to "not found".
connect(socket, { onUpdate: showWaiting, onRefused: () => location.reload() });

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  // Watched on the request itself, because a live update may replace the button before it ends.
  xhr.addEventListener("loadend", () => {
    if (requestConfig.verb !== "post") return;
    if (xhr.status !== 204) return showProblem(xhr.status === 400 ? xhr.responseText : failed);
    showProblem("");
    const box = elt.elements?.text;
    const sent = requestConfig.parameters.text;
    // Whatever was typed in the meantime stays.
    if (box?.value.startsWith(sent)) box.value = box.value.slice(sent.length);
  });
});

// Choosing Reply or Private note with the pointer goes straight to its box. Arrow keys stay on the choice.
document.querySelector(".modes")?.addEventListener("click", ({ detail }) => {
  if (!detail) return;
  setTimeout(() => [...document.querySelectorAll(".writing textarea")].find((box) => box.offsetParent).focus());
});
