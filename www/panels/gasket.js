// The gasket's presets, the card that goes with the current one, and the plot of percent.
import { hostOf } from "../../package/shared/host.js";
import { chaosCard } from "./gasket-chaos.js";
import { levelsCard } from "./gasket-levels.js";
import { percentPlot } from "./gasket-plot.js";
import { presetRow } from "./gasket-presets.js";
import { startsCard } from "./gasket-starts.js";

export const styles = new URL("./gasket.css", import.meta.url);

/**
 * @param {import("../showing.js").PanelContext<"gasket">} context
 * @returns {import("../showing.js").Widget}
 */
export function mount(context) {
  const { player, above, lead, beside } = context;
  const presets = presetRow(context);
  const [starts, levels, chaos] = [startsCard(context), levelsCard(context), chaosCard(context)];
  const plot = percentPlot(player);
  above.append(presets.element);
  lead.append(starts.element, levels.element, chaos.element);
  beside.append(plot.element);

  return {
    update() {
      presets.update();
      const lesson = hostOf(player).inspect("lesson");
      const card = lesson ? (levels.applies ? levels : starts) : chaos;
      for (const { element } of [starts, levels, chaos]) element.hidden = element !== card.element;
      plot.element.hidden = !lesson;
      if (!lesson) return chaos.update();
      card.update(lesson);
      plot.update();
    },
  };
}
