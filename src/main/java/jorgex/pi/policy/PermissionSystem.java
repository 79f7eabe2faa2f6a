package jorgex.pi.policy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Versions;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.agent.loading.Walk;

/** The Pi extension that enforces the policy. Without it the policy is only a file. */
public final class PermissionSystem {
    private static final String NAME = "pi-permission-system";

    private PermissionSystem() {}

    /** A glance at the user's entries, for the contract's commands, which have no time to look into packages. */
    public static boolean isMissingFrom(JsonFile settings) {
        return PackageEntry.flawIn(settings) == null
                && PackageEntry.in(settings).stream()
                        .noneMatch(entry -> !entry.withholdsAll("extensions")
                                && (entry.isOf(NAME) || (entry.isOf(Product.NAME) && !entry.isPlaced())));
    }

    /** Whether an entry brings it, as itself or in a bundle. */
    public static boolean isSuppliedBy(Listing listing) {
        return listing.runsCode()
                && (listing.shortName().equals(NAME) || listing.bundled().contains(NAME));
    }

    /** Whether Pi is told to load it, as a package or from the directory that holds its policy. */
    public static boolean isListedIn(Setup setup) {
        return setup.packages().stream().anyMatch(PermissionSystem::isSuppliedBy)
                || setup.scopesInEffect().stream()
                        .flatMap(PermissionSystem::unpackagedIn)
                        .findAny()
                        .isPresent();
    }

    /** The copies that load without an entry in {@code packages}. */
    public static Stream<Path> unpackagedIn(Scope scope) {
        return Stream.concat(
                Stream.of(scope.directory().resolve("extensions").resolve(NAME)).filter(Walk::isExtension),
                Scope.strings(scope.settings().value().path("extensions")).stream()
                        .filter(path -> path.contains(NAME))
                        .flatMap(scope::locate)
                        .filter(Files::exists));
    }

    /** We know 20.7.3. Later versions, such as the one that the JorgeX package bundles, take a few more keys. */
    static boolean mayBeNewerThanTested(Setup setup) {
        return setup.packages().stream()
                .filter(PermissionSystem::isSuppliedBy)
                .anyMatch(listing ->
                        !listing.shortName().equals(NAME) || Versions.compare(listing.installedVersion(), "21") >= 0);
    }

    /** Whether Pi has it on disk, and is told to load it. */
    public static boolean isLoadedIn(Setup setup) {
        return isListedIn(setup)
                && setup.packages().stream()
                        .filter(PermissionSystem::isSuppliedBy)
                        .allMatch(listing -> listing.state() == Listing.State.LOADED);
    }

    public static String installCommand(PiHome home) {
        return home.ourCommandHere("install --yes");
    }
}
