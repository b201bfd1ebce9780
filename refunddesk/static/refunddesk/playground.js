// The trace follows one conversation, so the chat beside it must not start another.
document.querySelector(".playground iframe")?.addEventListener("load", ({ target }) => {
  target.contentDocument.getElementById("new-chat")?.remove();
});

document.querySelector(".scenarios [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
