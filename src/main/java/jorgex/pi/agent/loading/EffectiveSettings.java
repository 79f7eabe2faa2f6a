package jorgex.pi.agent.loading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Json;
import jorgex.pi.json.Pointer;
import jorgex.pi.json.Secrets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The settings that Pi runs with: a trusted project's over the user's. What neither sets has Pi's default. */
public record EffectiveSettings(List<Setting> settings) {
    /** A value as one file has it. */
    public record Layer(Scope scope, JsonNode value) {}

    /** What became of a layer that did not decide. */
    public enum Fate {
        OVERRIDDEN("overridden"),
        /** Its items count as well. */
        JOINED("also counts"),
        UNTRUSTED("ignored: the project is not trusted"),
        USER_ONLY("ignored: only your own settings may set it");

        private final String description;

        Fate(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    public record Other(Layer layer, Fate fate) {}

    /**
     * One value, which is never an object with members of its own.
     *
     * @param winner null if the only file to set it is ignored
     */
    public record Setting(
            List<String> member,
            @Nullable Layer winner,
            @Nullable Other other) {
        public String name() {
            return Pointer.to(member, Json.object());
        }

        /** False for an extension's own setting, and for a slip of the pen. */
        public boolean isKnownToPi() {
            return SettingKeys.has(member);
        }

        /** As JSON that is safe to show. */
        public String shown(Layer layer) {
            return Secrets.mask(member, layer.value());
        }
    }

    public static EffectiveSettings in(Setup setup) {
        List<Setting> settings = new ArrayList<>();
        new Merge(setup, settings).into(List.of(), valuesOf(setup.user(), setup), valuesOf(setup.project(), setup));
        return new EffectiveSettings(List.copyOf(settings));
    }

    /** The layer that decides a top-level setting, if any does. */
    public Optional<Layer> of(String key) {
        return settings.stream()
                .filter(setting -> setting.member().equals(List.of(key)))
                .findFirst()
                .map(Setting::winner);
    }

    private static JsonNode valuesOf(Scope scope, Setup setup) {
        return LegacySettings.migrated(scope.settings().value(), setup.release());
    }

    private record Merge(Setup setup, List<Setting> settings) {
        /** A missing node stands for a file that does not set the member. */
        void into(List<String> member, JsonNode user, JsonNode project) {
            Fate ignored = member.isEmpty() ? null : whyProjectIsIgnored(member.getFirst());
            boolean projectDecides = ignored == null && !project.isMissingNode();
            JsonNode deciding = projectDecides || user.isMissingNode() ? project : user;
            if (member.isEmpty() || (deciding.isObject() && !(deciding.isEmpty() && user.isEmpty()))) {
                Set<String> names = new LinkedHashSet<>(user.propertyNames());
                names.addAll(project.propertyNames());
                for (String name : names) {
                    into(Stream.concat(member.stream(), Stream.of(name)).toList(), user.path(name), project.path(name));
                }
                return;
            }
            Layer users = user.isMissingNode() ? null : new Layer(setup.user(), user);
            Layer projects = new Layer(setup.project(), project);
            if (projectDecides) {
                Fate fate = joins(member, user, project) ? Fate.JOINED : Fate.OVERRIDDEN;
                settings.add(new Setting(member, projects, users == null ? null : new Other(users, fate)));
            } else {
                settings.add(new Setting(
                        member,
                        users,
                        ignored == null || project.isMissingNode() ? null : new Other(projects, ignored)));
            }
        }

        private @Nullable Fate whyProjectIsIgnored(String key) {
            if (!setup.trust().admitsProject()) {
                return Fate.UNTRUSTED;
            }
            return SettingKeys.USER_ONLY.contains(key) ? Fate.USER_ONLY : null;
        }

        private boolean joins(List<String> member, JsonNode user, JsonNode project) {
            boolean adjustsTools = setup.release() == Release.V1_11_0
                    && member.equals(List.of("defaultTools"))
                    && project.valueStream()
                            .allMatch(tool -> tool.stringValue("").matches("(?s)[+-].*"));
            return user.isArray()
                    && project.isArray()
                    && (adjustsTools || (member.size() == 1 && SettingKeys.GATHERED.contains(member.getFirst())));
        }
    }
}
