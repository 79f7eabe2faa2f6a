package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ManagedField.THEME;

import java.nio.file.Path;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.change.Draft;
import jorgex.pi.change.Plan;
import jorgex.pi.change.Planner;
import jorgex.pi.json.Json;
import jorgex.pi.theme.ThemeSetting;
import org.jspecify.annotations.Nullable;

/** Selects a theme, or a light and dark pair, as the user's own choice. It refuses one that their Pi could not load. */
record UseTheme(Product product, String setting, @Nullable Path chosenPi) implements Planner {
    @Override
    public Plan plan(Draft draft) {
        Fields fields = Fields.inSettings(draft);
        ThemeSetting selection = ThemeSetting.of(setting);
        if (selection == null) {
            throw new Problem(ThemeChoice.NOT_FOUND, "Name a theme, or two as in light/dark.", ThemeChoice.SEE_LIST)
                    .refusal();
        }
        ThemeChoice choice = ThemeChoice.in(draft, product, chosenPi);
        choice.objectionTo(selection).ifPresent(objection -> {
            throw objection.refusal();
        });
        fields.choose(THEME, Json.of(selection.setting()));
        fields.save(fields.experienceWasOffered());
        if (choice.needsOurFile(selection)) {
            choice.ours().place();
        }
        Path deciding = choice.gallery().selectedIn();
        if (!deciding.equals(draft.home().settings())) {
            draft.caution(
                    "In this project Pi keeps the theme that " + draft.home().nameOf(deciding) + " selects.");
        }
        return draft.toPlan("theme use");
    }
}
