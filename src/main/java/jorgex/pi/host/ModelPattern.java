package jorgex.pi.host;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import jorgex.pi.agent.loading.Filter;
import org.jspecify.annotations.Nullable;

/** An entry of {@code enabledModels}: a model, part of a model's name, or a glob, perhaps with a thinking level. */
public final class ModelPattern {
    private static final Pattern LEVEL = Pattern.compile(":(?:off|minimal|low|medium|high|xhigh|max)$");
    private static final Pattern DATED = Pattern.compile(".*-\\d{8}");

    private final String text;
    private final @Nullable PathMatcher glob;

    public ModelPattern(String entry) {
        text = LEVEL.matcher(entry.toLowerCase(Locale.ROOT)).replaceFirst("");
        glob = isGlob(text) ? Filter.matcherOf(text, FileSystems.getDefault()) : null;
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
                .filter(model -> names(model.provider() + "/" + model.id()) || names(model.id()))
                .toList();
        if (glob != null || !named.isEmpty()) {
            return named;
        }
        return models.stream()
                .filter(model -> isPartOf(model.provider() + "/" + model.id()) || isPartOf(model.title()))
                .max(Comparator.comparing(
                                (Model model) -> !DATED.matcher(model.id()).matches())
                        .thenComparing(Model::id))
                .stream()
                .toList();
    }

    private boolean names(String name) {
        return glob == null
                ? text.equalsIgnoreCase(name)
                : glob.matches(Path.of(name.toLowerCase(Locale.ROOT).replace('\0', ' ')));
    }

    private boolean isPartOf(String name) {
        return name.toLowerCase(Locale.ROOT).contains(text);
    }

    private static boolean isGlob(String pattern) {
        return Filter.isGlob(pattern) || pattern.contains("[");
    }
}
