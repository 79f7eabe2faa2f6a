package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ManagedField.THEME;

import jorgex.pi.agent.Product;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.json.Json;
import jorgex.pi.theme.ThemeFormat;

/** Selects a theme, or a light and dark pair, as the user's own choice. */
record UseTheme(Product product, String setting) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        Fields fields = new Fields(draft);
        fields.choose(THEME, Json.of(setting));
        fields.save(fields.experienceWasOffered());
        ThemeFile theme = new ThemeFile(draft, product);
        if (ThemeFormat.selects(fields.settings(), THEME.value().stringValue()) && !theme.comesFromPackage()) {
            theme.place();
        }
        return draft.toPlan("theme use");
    }
}
