// Only the browser knows its player's date, and that changes under a tab that is left open.
import { byId } from "./dom.js";
import { today } from "./today.js";

const shown = byId("daily").dataset;
const opened = today();

function followDate() {
  const query = new URLSearchParams(location.search);
  // A clock that is days out would be refused again and again.
  if (document.hidden || today() === shown.today || today() === query.get("today")) return;
  if (today() !== opened && shown.date === opened) query.delete("date");
  query.set("today", today());
  location.replace(`?${query}`);
}

followDate();
setInterval(followDate, 30_000);
document.addEventListener("visibilitychange", followDate);
addEventListener("pageshow", followDate);
