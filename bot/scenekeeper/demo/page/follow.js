// Brings the reply to the visitor's own command, press or form on screen. Nothing else moves the page.
// simcord follows only from the very end of the channel, and stops at any scroll, even one that the browser made.

const timeline = document.getElementById("channel-timeline");
const drawn = (id) => timeline.querySelector(`.channel-message[data-message-id="${id}"]`);
const REPLIES = ["response", "followup", "deferred", "message"];

// The last action that was dealt with, and the newest message that this seat had before the next.
let followed = null;
let newest = 0n;
// An action whose reply lies beyond the stretch of history that is loaded.
let awaited = null;

function follow() {
  const page = window.simcordPreview;
  if (!page?.ready) return;
  const ids = page.projectedMessageIds;
  const action = page.lastAction;
  const own = action?.requestId !== followed && action?.outcomes?.length ? action : awaited;
  followed = action?.requestId;
  if (own && !awaited && answered(own) && !document.getElementById("history-newer").hidden) {
    awaited = own;
    document.getElementById("new-messages").click();
    return;
  }
  if (own && own.outcomes[0].kind !== "modal") show(own, awaited ? [] : ids.filter((id) => BigInt(id) > newest));
  awaited = null;
  newest = BigInt(ids.at(-1) ?? 0);
}

function named(action, kinds) {
  return action.outcomes.filter((each) => kinds.includes(each.kind) && each.messageId).map((each) => each.messageId);
}

function answered(action) {
  return named(action, REPLIES).length > 0;
}

function show(action, arrived) {
  // Speech is posted apart from the reply, so the action does not name it.
  const first = [...named(action, REPLIES), ...arrived].map(drawn).find(Boolean);
  const redrawn = named(action, ["source_edit"]).map(drawn).find(Boolean);
  if (first) {
    // As near the end as keeps its first line in view, since a reply can be taller than a phone.
    timeline.scrollTop += first.getBoundingClientRect().top - timeline.getBoundingClientRect().top;
  } else {
    redrawn?.scrollIntoView({ block: "nearest" });
  }
  // Told now and not a frame later, simcord cannot first put back the place that it remembers.
  timeline.dispatchEvent(new Event("scroll"));
}

// A drawing ends with the first of these, and an action with the second. Either can come last.
const observer = new MutationObserver(follow);
observer.observe(document.getElementById("preview-app"), { attributeFilter: ["aria-busy"] });
observer.observe(document.getElementById("action-status"), { childList: true });
