// Loads the page again once its preview has given way to another channel's.

const status = document.getElementById("action-status");

const observer = new MutationObserver(() => {
  if (!status.textContent.startsWith("Preview session is unavailable")) return;
  observer.disconnect();
  location.reload();
});
observer.observe(status, { childList: true });
