package jorgex.pi.health.deep;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.PackageSource;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Secrets;
import jorgex.pi.policy.PermissionSystem;
import org.jspecify.annotations.Nullable;

/** Entries that Pi does not load as they are written: twins, wrong versions, and what is not on disk. */
final class PackageEntries {
    private static final Pattern GIT_WITHOUT_PREFIX = Pattern.compile(
            "(?:git\\+(?=\\w+://))?((?:github|gitlab|bitbucket):.+|git@.+|\\w+://.+|\\w+\\.\\w+/[^/]+/.+)");
    private static final Pattern NPM_WITHOUT_PREFIX = Pattern.compile("(?:@[\\w.-]+/)?[a-z][\\w-]*(?:@[^/]+)?");

    private final Patient patient;
    private final Listing listing;

    private PackageEntries(Patient patient, Listing listing) {
        this.patient = patient;
        this.listing = listing;
    }

    static Stream<Finding> examine(Patient patient) {
        return patient.setup().packages().stream()
                .flatMap(listing -> Stream.ofNullable(new PackageEntries(patient, listing).finding()));
    }

    private @Nullable Finding finding() {
        Finding finding = switch (listing.state()) {
            case TWIN -> twin(Objects.requireNonNull(listing.rival()));
            case WRONG_VERSION ->
                unfetched(
                        "package-version",
                        "A package has the wrong version",
                        " is pinned, but "
                                + (listing.installedVersion().isEmpty()
                                        ? "what is installed states no version"
                                        : Secrets.maskName(listing.installedVersion()) + " is installed"));
            case MISSING ->
                listing.source().kind() == PackageSource.Kind.LOCAL
                        ? missingPath()
                        : unfetched("package-missing", "A package is not installed", " is listed, but is not on disk");
            case LOADED, OVERRIDDEN, UNTRUSTED -> null;
        };
        return finding == null
                ? null
                : finding.about(listing.entry().source()
                                + (listing.rival() == null
                                        ? ""
                                        : listing.entry().index()))
                        .at(settings(), listing.entry().path());
    }

    /** {@code pi remove} goes by identity, and would take both. */
    private Finding twin(PackageEntry used) {
        String unused = "packages[" + listing.entry().index() + "]";
        String message = listing.name() + " is listed as packages[" + used.index() + "] and again as " + unused
                + ". Pi goes by packages[" + used.index() + "], and ignores the other's version and filters.";
        return Finding.of(
                        Severity.WARNING,
                        "package-twice",
                        "A package is listed twice",
                        message,
                        "Delete one entry from the file. Removing the package through Pi would delete both.")
                .repairedBy(Repairs.removing(
                        "Remove the unused entry", settings(), listing.entry().path()));
    }

    private Finding unfetched(String check, String title, String fault) {
        String failure = patient.release() == Release.V1_11_0
                ? "offline, or if that fails, it starts without it"
                : "offline it starts without it, and if the fetch fails it does not start";
        String install = "pi install " + (listing.scope().isProject() ? "-l " : "") + PiHome.quoted(listing.title());
        return graded(
                check,
                title,
                listing.title() + fault + ". Pi tries to fetch it at start; " + failure + ".",
                "Run: " + patient.home().commandHere(install));
    }

    private Finding missingPath() {
        String written = listing.entry().source().strip();
        Matcher git = GIT_WITHOUT_PREFIX.matcher(written);
        String meant = git.matches() && !written.startsWith("file:")
                ? "git:"
                        + git.group(1)
                                .replaceFirst("^(github|gitlab):", "$1.com/")
                                .replaceFirst("^bitbucket:", "bitbucket.org/")
                : NPM_WITHOUT_PREFIX.matcher(written).matches() ? "npm:" + written : "";
        if (meant.isEmpty()) {
            String message = listing.title() + " leads to no file or directory. Pi skips it without a word.";
            return graded(
                    "package-missing",
                    "A package's path leads nowhere",
                    message,
                    "Correct the path, which counts from the settings file's directory, or delete the entry.");
        }
        String prefix = meant.substring(0, "npm:".length());
        List<String> member = Stream.concat(
                        listing.entry().path().stream(),
                        listing.entry().item().isObject() ? Stream.of("source") : Stream.empty())
                .toList();
        // A bare name may as well be a directory that has gone, and a stranger's package must not be fetched for it.
        Repair repair = prefix.equals("git:") && isWrittenPlainly(written)
                ? Repairs.replacing("Write it as a git: source", settings(), member, Json.of(meant))
                : null;
        return graded(
                        "package-read-as-path",
                        "A source is read as a path",
                        "Pi takes " + listing.title()
                                + " for a local path, finds nothing there, and skips it without a word.",
                        "If you mean a package from " + (repair == null ? "npm" : "Git") + ", start the source with "
                                + prefix)
                .repairedBy(repair);
    }

    /** Otherwise a repair would rewrite more than the source's start, and history would keep any login in it. */
    private boolean isWrittenPlainly(String source) {
        return settings().document() instanceof JsonDocument document
                && document.text().contains('"' + source + '"');
    }

    /** A package that does not load is an error if the permission policy hangs on it. */
    private Finding graded(String check, String title, String message, String remedy) {
        boolean protects = PermissionSystem.isSuppliedBy(listing);
        return Finding.of(
                protects ? Severity.ERROR : Severity.WARNING,
                check,
                title,
                message + (protects ? " Without it nothing enforces the permission policy." : ""),
                remedy);
    }

    private JsonFile settings() {
        return listing.scope().settings();
    }
}
