package jorgex.pi.host;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.loading.Filter;

/** An entry of {@code enabledModels}: a model, part of a model's name, or a glob, perhaps with a thinking level. */
public final class ModelPattern {
    private final String text;

    public ModelPattern(String entry) {
        text = entry.toLowerCase(Locale.ROOT).replaceFirst(":(?:off|minimal|low|medium|high|xhigh|max)$", "");
    }

    /** What stands before the first slash, unless that is left open. */
    public Optional<String> provider() {
        return Optional.of(text.indexOf('/'))
                .filter(slash -> slash > 0)
                .map(slash -> text.substring(0, slash))
                .filter(name -> !isGlob(name));
    }

    /** The models that it stands for. Of those that a part of a name fits, Pi prefers the undated and the latest. */
    List<Model> select(List<Model> models) {
        List<Model> named = models.stream()
                .filter(model -> Stream.of(model.provider() + "/" + model.id(), model.id())
                        .anyMatch(this::names))
                .toList();
        if (isGlob(text) || !named.isEmpty()) {
            return named;
        }
        return models.stream()
                .filter(model -> Stream.of(model.provider() + "/" + model.id(), model.title())
                        .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(text)))
                .max(Comparator.comparing((Model model) -> !model.id().matches(".*-\\d{8}"))
                        .thenComparing(Model::id))
                .stream()
                .toList();
    }

    private boolean names(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return isGlob(text) ? Filter.matches(text, Path.of(lower.replace('\0', ' '))) : text.equals(lower);
    }

    private static boolean isGlob(String pattern) {
        return Filter.isGlob(pattern) || pattern.contains("[");
    }
}
