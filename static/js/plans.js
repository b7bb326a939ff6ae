// A link that ends in "?replan" opens the plan with its replan's preview showing.
"use strict";

if (location.search === "?replan") {
  history.replaceState(null, "", location.pathname);
  document.getElementById("replan")?.showModal();
}
