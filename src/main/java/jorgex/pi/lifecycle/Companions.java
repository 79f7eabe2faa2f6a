package jorgex.pi.lifecycle;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.agent.loading.Walk;
import jorgex.pi.host.PiInstall;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.policy.PermissionSystem;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Where each companion stands in one home: the user's own, on disk at its pin, or still to be fetched. */
public record Companions(Setup setup, InstallReceipt receipt) {
    public static Companions in(Snapshot snapshot, @Nullable PiInstall pi) {
        return new Companions(PiInstall.setupOf(snapshot, pi), InstallReceipt.in(snapshot));
    }

    /** The entry of a JorgeX package that we did not place, which brings its own companions. */
    public Optional<PackageEntry> otherJorgeX() {
        return users().filter(listing -> !isOurPackage(listing))
                .map(Listing::entry)
                .filter(entry -> entry.isOf(Product.NAME))
                .findFirst();
    }

    /** Whether the user has an entry for our package in words of their own. */
    boolean listsOurPackage() {
        return users().anyMatch(listing ->
                isOurPackage(listing) && !listing.entry().item().equals(Json.of(PackageEntry.PLACED)));
    }

    private boolean isOurPackage(Listing listing) {
        return Links.followed(listing.source().root())
                .equals(Links.followed(setup.snapshot().home().piPackage()));
    }

    /** A copy in the user's {@code extensions}, where pi-subagents' own installer puts it as {@code subagent}. */
    private Stream<Path> unpackaged(Companion companion) {
        if (companion == Companion.PERMISSIONS) {
            return PermissionSystem.unpackagedIn(setup.user());
        }
        return Tree.childrenOf(setup.user().directory().resolve("extensions")).stream()
                .filter(path -> Files.isRegularFile(path) || Walk.isExtension(path))
                .filter(path ->
                        companion.isCalled(String.valueOf(path.getFileName()).replaceFirst("\\.[jt]s$", ""))
                                || (Files.isDirectory(path)
                                        && companion.isCalled(
                                                manifestIn(path).path("name").stringValue(""))));
    }

    /** Goal, once asked for, stays for as long as its entry does. */
    List<Companion> wanted(boolean withGoal) {
        boolean hasGoal = withGoal || users().anyMatch(listing -> Companion.GOAL.isIn(listing) && isOurs(listing));
        return Stream.of(Companion.values())
                .filter(companion -> companion != Companion.GOAL || hasGoal)
                .toList();
    }

    public List<Companion> toFetch(boolean withGoal) {
        return otherJorgeX().isPresent()
                ? List.of()
                : wanted(withGoal).stream()
                        .filter(companion -> !isUsers(companion) && !isOnDisk(companion.entry()))
                        .toList();
    }

    public boolean isUsers(Companion companion) {
        return usersEntry(companion).isPresent()
                || unpackaged(companion).findAny().isPresent();
    }

    /** Whether an entry of ours would load without a fetch. */
    boolean isOnDisk(JsonNode entry) {
        return Companion.of(entry)
                .filter(companion -> entry.path("source")
                        .stringValue("")
                        .endsWith("@"
                                + manifestIn(rootOf(companion)).path("version").stringValue("")))
                .isPresent();
    }

    /** The entry that we listed for it earlier, perhaps at another pin. */
    Optional<JsonNode> earlierEntry(Companion companion) {
        return users().filter(listing -> companion.isIn(listing) && isOurs(listing))
                .map(listing -> listing.entry().item())
                .findFirst();
    }

    /** The file that Pi runs. Empty if the user's own entry leads to none. */
    Optional<Path> extensionOf(Companion companion) {
        if (!isUsers(companion)) {
            return Optional.of(extensionAt(rootOf(companion)));
        }
        Stream<Path> listed = usersEntry(companion).stream()
                .filter(listing ->
                        !listing.entry().withholdsAll("extensions") && listing.state() != Listing.State.WRONG_VERSION)
                .flatMap(listing -> listing.shortName().equals(companion.shortName())
                        ? Stream.of(listing.source().root())
                        : listing.extensions().stream()
                                .filter(path -> path.contains(companion.shortName()))
                                .map(listing.source().root()::resolve));
        return Stream.concat(listed, unpackaged(companion))
                .map(this::extensionAt)
                .filter(Files::exists)
                .findFirst();
    }

    private Path extensionAt(Path root) {
        return Files.isRegularFile(root)
                ? root
                : root.resolve(manifestIn(root).at("/pi/extensions/0").stringValue("index.ts"))
                        .normalize();
    }

    private Optional<Listing> usersEntry(Companion companion) {
        return users().filter(listing -> companion.isIn(listing) && !isOurs(listing))
                .findFirst();
    }

    private Stream<Listing> users() {
        return setup.packages().stream().filter(listing -> !listing.scope().isProject());
    }

    private boolean isOurs(Listing listing) {
        return receipt.entries().contains(listing.entry().item());
    }

    private Path rootOf(Companion companion) {
        return setup.snapshot().home().npmPackage(companion.npmName());
    }

    private JsonNode manifestIn(Path root) {
        return setup.snapshot()
                .json(root.resolve("package.json"), Dialect.STRICT)
                .value();
    }
}
