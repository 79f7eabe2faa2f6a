package jorgex.pi.console.configuration;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.loading.EffectiveSettings;
import jorgex.pi.agent.loading.EffectiveSettings.Layer;
import jorgex.pi.agent.loading.EffectiveSettings.Other;
import jorgex.pi.agent.loading.EffectiveSettings.Setting;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.McpServers;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.agent.loading.Skill;
import jorgex.pi.agent.loading.Trust;
import jorgex.pi.console.code.FilePanel;
import jorgex.pi.console.configuration.Entry.Place;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Status;
import jorgex.pi.host.Model;
import jorgex.pi.host.ModelChoice;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Puts what Pi loads into words, a group for each kind of thing. */
final class Entries {
    private static final String OVERVIEW = "Overview";
    private static final int LONGEST_VALUE = 600;

    private final Setup setup;
    private final PiHome home;
    private final @Nullable PiInstall pi;
    private final ModelChoice choice;

    Entries(Setup setup, @Nullable PiInstall pi) {
        this.setup = setup;
        this.pi = pi;
        home = setup.snapshot().home();
        choice = new ModelChoice(setup, pi);
    }

    List<Entry> all() {
        McpServers mcp = McpServers.in(setup);
        return Stream.of(
                        setup.scopesInEffect().stream()
                                .flatMap(scope ->
                                        Stream.ofNullable(scope.settings().flaw()))
                                .map(this::ignored),
                        Stream.of(model(), trust(), install()),
                        choice.settings().settings().stream()
                                .filter(setting -> !setting.name().equals("packages"))
                                .map(this::of),
                        setup.packages().stream().map(this::of),
                        mcp.servers().stream().map(server -> of(server, mcp.reader())),
                        Skill.in(setup).stream().map(this::of))
                .flatMap(entries -> entries)
                .toList();
    }

    private Entry ignored(Flaw flaw) {
        return new Entry(
                "Needs mending",
                flaw.path().toString(),
                home.nameOf(flaw.path()),
                flaw.position() == null ? "Cannot be read" : "At " + flaw.position(),
                new Status(Tone.DANGER, "Ignored"),
                FilePanel.sentence(flaw, home)
                        + " The rest of this page shows what Pi is left with. Health has the remedy.",
                Map.of(),
                List.of(new Place(flaw.path(), List.of())));
    }

    private Entry model() {
        Optional<Model> wanted = choice.wanted();
        boolean isPassedOver = wanted.filter(model -> choice.obstacleTo(model) != ModelChoice.Obstacle.NONE)
                .isPresent();
        String used = choice.used().map(Model::reference).orElse("Pi's own choice");
        Status status = isPassedOver
                ? new Status(Tone.WARNING, "Passed over")
                : wanted.isPresent() ? new Status(Tone.SUCCESS, "As set") : new Status(Tone.NEUTRAL, "Not set");
        String explanation = isPassedOver
                ? "Pi cannot use the model that the settings name, and takes another without a word. Health says why."
                : wanted.isPresent()
                        ? "Pi starts with the model that the settings name."
                        : "The settings do not name both a provider and a model, so Pi takes the first that it has a credential for.";
        return new Entry(
                OVERVIEW,
                "model",
                "Model",
                used,
                status,
                explanation,
                facts(
                        "Pi starts with",
                        used,
                        "The settings name",
                        wanted.map(Model::reference).orElse("none")),
                Stream.of("defaultModel", "defaultProvider")
                        .flatMap(key -> choice.settings().of(key).stream().map(layer -> placeOf(layer, List.of(key))))
                        .limit(1)
                        .toList());
    }

    private Entry trust() {
        Trust trust = setup.trust();
        Tone tone = switch (trust.state()) {
            case TRUSTED -> Tone.SUCCESS;
            case UNDECIDED -> Tone.WARNING;
            case NOT_NEEDED, REFUSED -> Tone.NEUTRAL;
        };
        String project = home.environment().abbreviate(home.project());
        return new Entry(
                OVERVIEW,
                "trust",
                "Project",
                project,
                new Status(tone, trust.state().word()),
                trust.explanation() + (trust.admitsProject() ? "" : " Its permission policy counts all the same."),
                facts("Directory", project),
                Optional.ofNullable(trust.decidedAt()).stream()
                        .map(place -> new Place(home.trust(), List.of(place.toString())))
                        .toList());
    }

    private Entry install() {
        String rules = "Pi " + setup.release().version();
        if (pi == null) {
            return new Entry(
                    OVERVIEW,
                    "pi",
                    "Pi",
                    "Not found",
                    new Status(Tone.NEUTRAL, "Not found"),
                    "Pi is in none of the usual places. Health lists them, and lets you point to it.",
                    facts("Rules applied", rules),
                    List.of());
        }
        return new Entry(
                OVERVIEW,
                "pi",
                "Pi",
                pi.version(),
                new Status(Tone.SUCCESS, "Found"),
                "Releases of Pi read the same files differently. This page follows the nearest that it knows.",
                facts(
                        "Version",
                        pi.version(),
                        "Rules applied",
                        rules,
                        "Found by",
                        pi.place().kind().description(),
                        "Package",
                        home.environment().abbreviate(pi.directory())),
                List.of());
    }

    private Entry of(Setting setting) {
        Layer winner = setting.winner();
        String value = winner == null ? "Pi's default" : brief(setting.shown(winner));
        Map<String, String> facts = facts(setting.isKnownToPi() ? "In effect" : "Set to", value);
        List<Place> places = new ArrayList<>(Optional.ofNullable(winner).stream()
                .map(layer -> placeOf(layer, setting.member()))
                .toList());
        if (setting.other() instanceof Other(Layer layer, EffectiveSettings.Fate fate)) {
            facts.put(
                    layer.scope().isProject() ? "The project's" : "Your own",
                    brief(setting.shown(layer)) + "  (" + fate.description() + ")");
            places.add(placeOf(layer, setting.member()));
        }
        return new Entry(
                "Settings",
                "setting " + setting.member(),
                setting.name(),
                value,
                statusOf(setting),
                explanationOf(setting),
                facts,
                List.copyOf(places));
    }

    private static Status statusOf(Setting setting) {
        if (!(setting.winner() instanceof Layer winner)) {
            return new Status(Tone.NEUTRAL, "Ignored");
        }
        if (!setting.isKnownToPi()) {
            return new Status(Tone.NEUTRAL, Feather.HELP_CIRCLE, "Not Pi's");
        }
        return winner.scope().isProject()
                ? new Status(Tone.ACCENT, Feather.FOLDER, "Project")
                : new Status(Tone.NEUTRAL, Feather.HOME, "Global");
    }

    private static String explanationOf(Setting setting) {
        if (!(setting.winner() instanceof Layer winner)) {
            return "Pi uses its default.";
        }
        if (!setting.isKnownToPi()) {
            return "Pi has no setting of this name, though an extension may read it. Health says if it looks misspelt.";
        }
        return winner.scope().isProject() ? "The project's settings decide this." : "The global settings decide this.";
    }

    private Entry of(Listing listing) {
        Tone tone = switch (listing.state()) {
            case LOADED -> Tone.SUCCESS;
            case MISSING, WRONG_VERSION, TWIN -> Tone.WARNING;
            case OVERRIDDEN, UNTRUSTED -> Tone.NEUTRAL;
        };
        Map<String, String> facts = facts(
                "Source",
                listing.title(),
                "Installed",
                listing.installedVersion(),
                "Filters",
                String.join(", ", listing.filters()),
                "Bundles",
                listing.bundled().stream().sorted().collect(Collectors.joining(", ")),
                "On disk",
                Files.exists(listing.source().root())
                        ? home.nameOf(listing.source().root())
                        : "");
        return new Entry(
                "Packages",
                "package " + listing.scope().whose() + listing.entry().index(),
                listing.name(),
                listing.title(),
                new Status(tone, listing.state().word()),
                listing.state().explanation(),
                facts,
                List.of(new Place(
                        listing.scope().settings().path(), listing.entry().path())));
    }

    private Entry of(McpServers.Server server, McpServers.Reader reader) {
        List<Place> places = Stream.concat(Stream.of(server.file().path()), server.earlier().reversed().stream())
                .map(file -> new Place(file, server.member()))
                .toList();
        String explanation = (server.isOn() ? "Pi may connect to this server." : "Pi does not connect to this server.")
                + (places.size() > 1 ? " Several files speak of it, and the first here has the last word." : "");
        return new Entry(
                "MCP servers",
                "server " + server.name(),
                Secrets.maskName(server.name()),
                server.target(),
                server.isOn() ? new Status(Tone.SUCCESS, "On") : new Status(Tone.NEUTRAL, "Off"),
                explanation,
                facts("Runs", server.target(), "Read by", reader.description()),
                places);
    }

    private Entry of(Skill skill) {
        String state = skill.reach().description();
        Status status = new Status(
                skill.reach() == Reach.FOUND
                        ? Tone.SUCCESS
                        : skill.reach() == Reach.REJECTED ? Tone.WARNING : Tone.NEUTRAL,
                state.substring(0, 1).toUpperCase(Locale.ROOT) + state.substring(1));
        String complaint = skill.complaint() instanceof Flaw flaw
                ? " " + FilePanel.sentence(flaw, home) + " " + flaw.remedy()
                : "";
        String source = skill.candidate().source();
        Map<String, String> facts = facts(
                "From",
                source.isEmpty() ? skill.candidate().origin().description() : source,
                "File",
                home.nameOf(skill.file()),
                "Pi takes",
                skill.shadowedBy() instanceof Path other ? home.nameOf(other) : "");
        String explanation = skill.reach() == Reach.FOUND
                ? brief(skill.description().strip().replaceAll("\\s+", " "))
                : skill.reach().explanation();
        return new Entry(
                "Skills",
                "skill " + skill.file(),
                skill.name(),
                source.isEmpty() ? skill.candidate().origin().description() : source,
                status,
                explanation + complaint,
                facts,
                List.of());
    }

    private static Place placeOf(Layer layer, List<String> member) {
        return new Place(layer.scope().settings().path(), member);
    }

    /** Names and values in turn. A fact without a value is left out. */
    static Map<String, String> facts(String... namesAndValues) {
        Map<String, String> facts = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            if (!namesAndValues[index + 1].isEmpty()) {
                facts.put(namesAndValues[index], namesAndValues[index + 1]);
            }
        }
        return facts;
    }

    private static String brief(String value) {
        return value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "…" : value;
    }
}
