// Attaching a photo, and showing those sent.

import { askChat } from "./chat-desk.js";
import { newClientId, send } from "./chat-outbox.js";
import { showProblem } from "./live.js";

const chat = document.getElementById("chat");
const chooser = document.getElementById("photo");

// Fetched and drawn, because an <img> cannot send the token.
export async function showPhotos() {
  for (const canvas of chat.querySelectorAll("canvas.photo:not([data-asked])")) {
    canvas.dataset.asked = true;
    try {
      const response = await askChat(`photos/${canvas.closest("[data-seq]").dataset.seq}`);
      const picture = await createImageBitmap(await response.blob());
      const scale = Math.min(1, 640 / Math.max(picture.width, picture.height));
      canvas.width = Math.ceil(picture.width * scale);
      canvas.height = Math.ceil(picture.height * scale);
      const context = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
      context.drawImage(picture, 0, 0, canvas.width, canvas.height);
      canvas.hidden = false;
    } catch (error) {
      if (!error.status) delete canvas.dataset.asked; // The next update tries again.
    }
  }
}

function attach(file) {
  if (file.size > chooser.dataset.limit) showProblem(chat.dataset.tooLarge);
  else send({ text: chooser.dataset.sending, client_id: newClientId() }, file);
}

chat.addEventListener("click", ({ target }) => target.closest("[data-attach]") && chooser.click());
chat.addEventListener("paste", ({ clipboardData }) => {
  const [file] = clipboardData.files;
  if (file?.type.startsWith("image/") && !clipboardData.getData("text")) attach(file);
});
chooser.addEventListener("change", () => {
  const [file] = chooser.files;
  chooser.value = ""; // So that the same file can be chosen again.
  if (file) attach(file);
});
