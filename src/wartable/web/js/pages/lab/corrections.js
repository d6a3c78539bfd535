// Puts the costs that a run suggests into the lists of profiles that it was run on.

/** @import { Doc, Run } from "../../types.js" */

import { same } from "../../documents.js";
import { html } from "../../dom.js";
import { library } from "../../library/api.js";
import { button, checkbox, openDialog } from "../../panels/widgets.js";

/** A profile that has been edited since the run is left alone. @param {HTMLElement} host @param {Run} run */
export async function offerCorrections(host, { ruleset = "", corrections = [] }) {
  const lists = await library.list(ruleset, "profiles");
  /** @param {Doc[]} profiles @param {Doc} wanted */
  const has = (profiles, wanted) => profiles.some((profile) => same(profile, wanted));
  const offers = corrections.filter(([old]) =>
    lists.some(({ document }) => has(document.profiles, old)),
  );
  if (offers.length === 0) {
    const why = "None of your lists has these profiles as they were when the run began.";
    return void openDialog(host, "Nothing to change", html("p", why));
  }
  const wanted = new Set(offers);
  const change = async () => {
    /** @param {Doc} profile */
    const corrected = (profile) => [...wanted].find(([old]) => same(old, profile))?.[1] ?? profile;
    for (const list of lists) {
      const profiles = list.document.profiles.map(corrected);
      if (!same(profiles, list.document.profiles))
        await library.save(ruleset, "profiles", { ...list.document, profiles }, list);
    }
    location.hash = `#/builder/${ruleset}/profiles`;
  };
  const lines = offers.map((offer) => {
    const [old, mended] = offer;
    const words = `${old.name}:${old.points ? ` from ${old.points}` : ""} to ${mended.points}`;
    return checkbox(words, "", true, () => wanted.delete(offer) || wanted.add(offer));
  });
  const warning = html("p", "Your forces follow the change, so some may go over their points.");
  openDialog(
    host,
    "Change these costs?",
    html("div", lines),
    warning,
    button("Change the costs", change, "primary"),
  );
}
