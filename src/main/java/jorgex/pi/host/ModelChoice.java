package jorgex.pi.host;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.CustomModels;
import jorgex.pi.agent.loading.EffectiveSettings;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The model with which Pi starts. It passes over a default that it cannot use without a word. */
public final class ModelChoice {
    /** What keeps Pi from the model that the settings name. */
    public enum Obstacle {
        NONE,
        NO_CREDENTIAL,
        UNKNOWN_PROVIDER,
        UNKNOWN_MODEL,
        NOT_ENABLED
    }

    private final EffectiveSettings settings;
    private final CustomModels custom;
    private final Credentials credentials;
    private final Snapshot snapshot;
    private final @Nullable KnownModels catalogue;
    private final List<String> builtIn;
    private final Map<String, List<Model>> byProvider = new HashMap<>();
    private @Nullable List<Model> available;
    private @Nullable List<Model> enabled;

    public ModelChoice(Setup setup, @Nullable PiInstall pi) {
        snapshot = setup.snapshot();
        settings = EffectiveSettings.in(setup);
        custom = CustomModels.in(setup);
        credentials = new Credentials(
                Credentials.fileIn(setup), custom.providers(), snapshot.home().environment());
        catalogue = KnownModels.of(pi).orElse(null);
        builtIn = catalogue == null ? List.of() : catalogue.providers();
    }

    public EffectiveSettings settings() {
        return settings;
    }

    public CustomModels custom() {
        return custom;
    }

    public Credentials credentials() {
        return credentials;
    }

    /** Without Pi's own list of models, only a missing credential can be told. */
    public boolean hasCatalogue() {
        return catalogue != null;
    }

    /** True also where that cannot be told. */
    public boolean mayBeBuiltIn(String provider) {
        return catalogue == null || builtIn.contains(provider);
    }

    /** The model that the settings name; Pi needs both halves. */
    public Optional<Model> wanted() {
        String provider = text("defaultProvider");
        String id = text("defaultModel");
        return provider.isEmpty() || id.isEmpty() ? Optional.empty() : Optional.of(new Model(provider, id, ""));
    }

    public Obstacle obstacleTo(Model model) {
        if (!mayBeBuiltIn(model.provider()) && !custom.providers().has(model.provider())) {
            return Obstacle.UNKNOWN_PROVIDER;
        }
        if (hasCatalogue() && modelsOf(model.provider()).stream().noneMatch(model::isSameAs)) {
            return Obstacle.UNKNOWN_MODEL;
        }
        if (!credentials.existFor(model.provider())) {
            return Obstacle.NO_CREDENTIAL;
        }
        return enabled().isEmpty() || enabled().stream().anyMatch(model::isSameAs)
                ? Obstacle.NONE
                : Obstacle.NOT_ENABLED;
    }

    /** Empty if Pi has no model to use, or if without its catalogue that cannot be told. */
    public Optional<Model> used() {
        Optional<Model> wanted = wanted().filter(model -> obstacleTo(model) == Obstacle.NONE);
        if (wanted.isPresent() || catalogue == null) {
            return wanted;
        }
        Stream<Model> favourites = catalogue.fallbacks().stream()
                .filter(model -> available().stream().anyMatch(model::isSameAs));
        return Stream.of(enabled().stream(), favourites, available().stream())
                .flatMap(models -> models)
                .findFirst();
    }

    /** {@link #used} for people. */
    public String summary() {
        Optional<Model> used = used();
        String passedOver = wanted().filter(model -> obstacleTo(model) != Obstacle.NONE)
                .map(model -> " (it cannot use " + model.reference() + ")")
                .orElse("");
        return used.map(Model::reference)
                        .orElse(hasCatalogue() ? "None that this program can see a credential for" : "Pi's own choice")
                + passedOver;
    }

    /** Whether an entry of {@code enabledModels} stands for any model that Pi can use. */
    public boolean offers(ModelPattern pattern) {
        return !pattern.select(available()).isEmpty();
    }

    private List<Model> enabled() {
        if (enabled == null) {
            enabled = settings.of("enabledModels").stream()
                    .filter(_ -> catalogue != null)
                    .flatMap(layer -> entriesOf(layer.value()).stream())
                    .flatMap(entry -> new ModelPattern(entry).select(available()).stream())
                    .toList();
        }
        return enabled;
    }

    /** Pi takes each letter of a lone string for a pattern. */
    private static List<String> entriesOf(JsonNode value) {
        return value.isString()
                ? value.stringValue().chars().mapToObj(Character::toString).toList()
                : Scope.strings(value);
    }

    private List<Model> available() {
        if (available == null) {
            available = Stream.concat(builtIn.stream(), custom.providers().propertyNames().stream())
                    .distinct()
                    .filter(credentials::existFor)
                    .flatMap(provider -> modelsOf(provider).stream())
                    .toList();
        }
        return available;
    }

    /** Those that Pi came with, those that it has fetched since, and the user's own. */
    private List<Model> modelsOf(String provider) {
        return byProvider.computeIfAbsent(provider, _ -> {
            boolean isBuiltIn = builtIn.contains(provider);
            JsonNode fetched = snapshot.json(snapshot.home().directory().resolve("models-store.json"), Dialect.STRICT)
                    .value()
                    .path(provider);
            JsonNode own = custom.flawOf(provider, isBuiltIn) == null
                    ? custom.providers().path(provider)
                    : Json.object();
            return Stream.concat(
                            catalogue != null && isBuiltIn ? catalogue.modelsOf(provider).stream() : Stream.empty(),
                            Model.among(
                                    Stream.of(fetched, own)
                                            .flatMap(source ->
                                                    source.path("models").valueStream()),
                                    provider))
                    .toList();
        });
    }

    private String text(String key) {
        return settings.of(key).map(layer -> layer.value().stringValue("")).orElse("");
    }
}
