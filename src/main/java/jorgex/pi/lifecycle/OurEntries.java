package jorgex.pi.lifecycle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.change.Action;
import jorgex.pi.change.Draft;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.policy.PermissionSystem;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Our items in the user's {@code packages}. Each is ours while a receipt claims it and it is still what we wrote. */
final class OurEntries {
    private static final List<String> LIST = List.of(InstallReceipt.LIST);

    private final Draft draft;
    private final Fields fields;
    private final List<JsonNode> claims;
    private final Set<String> made;

    OurEntries(Draft draft, Fields fields, InstallReceipt receipt) {
        this.draft = draft;
        this.fields = fields;
        claims = new ArrayList<>(receipt.entries());
        made = new HashSet<>(receipt.made());
        if (PackageEntry.flawIn(draft.snapshot().settings()) instanceof Flaw flaw) {
            throw flaw.as("INVALID_CONFIG_SHAPE").refusal();
        }
        claims.removeIf(entry -> !isListed(entry));
    }

    List<JsonNode> claims() {
        return claims;
    }

    Set<String> made() {
        return made;
    }

    /** Lists those that are not listed yet, and takes out the rest of ours. */
    void moveTo(List<JsonNode> wanted) {
        boolean wasProtected = !PermissionSystem.isMissingFrom(fields.settingsFile());
        wanted.stream().filter(entry -> !isListed(entry)).forEach(this::add);
        claims.stream()
                .filter(entry -> !wanted.contains(entry))
                .toList()
                .reversed()
                .forEach(this::remove);
        if (wasProtected && PermissionSystem.isMissingFrom(fields.settingsFile())) {
            draft.caution(
                    "Pi will no longer load the permission system, so no policy is enforced, not even one that stays on disk.");
        }
        if (claims.isEmpty()) {
            tidy();
        }
    }

    private void add(JsonNode entry) {
        if (!fields.settings().has(InstallReceipt.LIST)) {
            made.add(InstallReceipt.LIST);
            if (draft.snapshot().settings().state().isAbsent()) {
                made.add(InstallReceipt.SETTINGS);
            }
            fields.reviseSettings(settings -> settings.with(LIST, Json.array()));
        }
        fields.reviseSettings(settings -> settings.withItem(InstallReceipt.LIST, entry));
        claims.add(entry);
        draft.act(Action.Verb.CREATED, targetOf(entry), "List " + nameOf(entry) + " in your packages");
    }

    private void remove(JsonNode entry) {
        fields.reviseSettings(settings -> settings.withoutItem(InstallReceipt.LIST, entry, vacancyOf(LIST)));
        claims.remove(entry);
        draft.act(Action.Verb.REMOVED, targetOf(entry), "Take " + nameOf(entry) + " out of your packages");
    }

    private void tidy() {
        if (made.remove(InstallReceipt.LIST)
                && fields.settings().path(InstallReceipt.LIST).equals(Json.array())) {
            fields.reviseSettings(settings -> settings.without(LIST, vacancyOf(List.of())));
        }
        if (made.remove(InstallReceipt.SETTINGS)) {
            fields.discardIfEmpty(ConfigFile.SETTINGS);
        }
    }

    private @Nullable String vacancyOf(List<String> owner) {
        return draft.history().vacancyOf(draft.home().settings(), owner);
    }

    private boolean isListed(JsonNode entry) {
        return Scope.items(fields.settings().path(InstallReceipt.LIST)).anyMatch(entry::equals);
    }

    private static String targetOf(JsonNode entry) {
        return "packages." + Companion.of(entry).map(Companion::shortName).orElse(Product.NAME);
    }

    private static String nameOf(JsonNode entry) {
        return entry.isString()
                ? "the JorgeX package"
                : entry.path("source").stringValue().substring("npm:".length());
    }
}
