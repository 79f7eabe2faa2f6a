package jorgex.pi.health.deep;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.loading.EffectiveSettings.Layer;
import jorgex.pi.host.Model;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.ModelPattern;
import jorgex.pi.json.Secrets;

/** Whether Pi starts with the model that the settings name. */
final class DefaultModel {
    private static final String CHECK = "model-passed-over";

    private final Patient patient;
    private final ModelChoice choice;

    private DefaultModel(Patient patient) {
        this.patient = patient;
        this.choice = patient.models();
    }

    static Stream<Finding> examine(Patient patient) {
        DefaultModel check = new DefaultModel(patient);
        return Stream.concat(
                check.choice.wanted().flatMap(check::passedOver).or(check::halfSet).stream(), check.idlePatterns());
    }

    private Optional<Finding> passedOver(Model wanted) {
        ModelChoice.Obstacle obstacle = choice.obstacleTo(wanted);
        String provider = Secrets.maskName(wanted.provider());
        Flaw cause = obstacle == ModelChoice.Obstacle.NO_CREDENTIAL
                        && choice.credentials().auth().flaw() != null
                ? choice.credentials().auth().flaw()
                : choice.custom().discardedFor();
        if (cause == null) {
            cause = choice.custom().flawOf(wanted.provider(), choice.mayBeBuiltIn(wanted.provider()));
        }
        if (obstacle != ModelChoice.Obstacle.NONE && cause != null) {
            String name = patient.nameOf(cause.path());
            return Optional.of(at(
                    "defaultModel",
                    Finding.of(
                            Severity.UNKNOWN,
                            CHECK,
                            "The model cannot be checked yet",
                            "Whether Pi can use " + wanted.reference() + " depends on " + name + ".",
                            "Mend " + name + " first.")));
        }
        return Optional.ofNullable(
                switch (obstacle) {
                    case NONE -> null;
                    case NO_CREDENTIAL -> withoutCredential(wanted);
                    case UNKNOWN_PROVIDER ->
                        at(
                                "defaultProvider",
                                mayComeFromAnExtension()
                                        ? Finding.of(
                                                Severity.UNKNOWN,
                                                CHECK,
                                                "The provider is not one of Pi's own",
                                                "Neither Pi nor models.json has a provider " + provider
                                                        + ". An extension may add it, which only running Pi would show.",
                                                "If none does, choose another model with /model in Pi.")
                                        : warning(
                                                "Neither Pi nor models.json has a provider " + provider + ".",
                                                "Correct its name, or choose a model with /model in Pi."));
                    case UNKNOWN_MODEL ->
                        at(
                                "defaultModel",
                                warning(
                                        "Your Pi has no model " + wanted.reference() + ".",
                                        "Correct its name, or choose a model with /model in Pi."));
                    case NOT_ENABLED ->
                        at(
                                "enabledModels",
                                warning(
                                        "enabledModels leaves out " + wanted.reference() + ".",
                                        "Add it to enabledModels, or choose a default from that list."));
                });
    }

    private Finding withoutCredential(Model wanted) {
        String provider = Secrets.maskName(wanted.provider());
        List<String> variables = choice.credentials().variablesFor(wanted.provider());
        String remedy = choice.custom().providers().path(wanted.provider()).has("baseUrl")
                ? "Give it an apiKey in models.json; any word will do for a server that needs none."
                : "Run /login in Pi and choose " + provider + ", or choose another model with /model.";
        if (variables.isEmpty()) {
            return at("defaultProvider", warning("There is no credential for " + wanted.reference() + ".", remedy));
        }
        String variable = Secrets.maskName(variables.getFirst());
        String message = "The credential for " + wanted.reference() + " would come from " + variable
                + ", which is not visible to this program. Your shell may still set it for Pi.";
        return at(
                "defaultProvider",
                Finding.of(
                        Severity.UNKNOWN,
                        CHECK,
                        "The model's credential is not visible here",
                        message,
                        "Make sure that " + variable + " is set where you start Pi, or run /login there."));
    }

    private Optional<Finding> halfSet() {
        boolean hasModel = choice.settings()
                .of("defaultModel")
                .filter(layer -> !layer.value().stringValue("").isEmpty())
                .isPresent();
        return hasModel && choice.wanted().isEmpty()
                ? Optional.of(at(
                        "defaultModel",
                        warning(
                                "Pi reads defaultModel only together with defaultProvider, which is not set.",
                                "Set defaultProvider, and name the model without its provider.")))
                : Optional.empty();
    }

    private Stream<Finding> idlePatterns() {
        if (choice.custom().discardedFor() != null
                || !(choice.settings().of("enabledModels").orElse(null) instanceof Layer layer)
                || !layer.value().isArray()) {
            return Stream.empty();
        }
        return IntStream.range(0, layer.value().size())
                .filter(index -> isIdle(layer.value().get(index).stringValue("")))
                .mapToObj(index -> idle(layer.value().get(index).stringValue(""))
                        .at(layer.scope().settings(), List.of("enabledModels", Integer.toString(index))));
    }

    /** A pattern whose provider is gone. One that merely lacks a credential here may have one in the user's shell. */
    private boolean isIdle(String entry) {
        ModelPattern pattern = new ModelPattern(entry);
        return pattern.provider()
                        .filter(provider ->
                                choice.obstacleTo(new Model(provider, "", "")) == ModelChoice.Obstacle.UNKNOWN_PROVIDER)
                        .isPresent()
                && !choice.offers(pattern);
    }

    private Finding idle(String entry) {
        return Finding.of(
                        mayComeFromAnExtension() ? Severity.UNKNOWN : Severity.WARNING,
                        "model-pattern-idle",
                        "An enabled model has no provider",
                        "enabledModels lists " + Secrets.maskName(entry)
                                + ", but neither Pi nor models.json has that provider. Unless an extension adds it, Pi warns at every start.",
                        "Bring the provider back, or take the entry out of enabledModels.")
                .about(entry);
    }

    private Finding warning(String cause, String remedy) {
        String instead = choice.used()
                .map(model -> "Pi starts with " + model.reference() + " instead, and does not say so.")
                .orElse(
                        choice.hasCatalogue()
                                ? "Pi starts with no model that it can use, unless your shell gives it a key."
                                : "Pi starts with another model if it has one, and does not say so.");
        return Finding.of(Severity.WARNING, CHECK, "Pi will not use your default model", cause + " " + instead, remedy);
    }

    private Finding at(String key, Finding finding) {
        return finding.at(choice.settings().of(key).orElseThrow().scope().settings(), List.of(key));
    }

    private boolean mayComeFromAnExtension() {
        return patient.setup().loadsExtensions();
    }
}
