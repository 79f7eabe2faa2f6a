package jorgex.pi.realpi;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import jorgex.pi.Sandbox;
import jorgex.pi.theme.Sample;

/** One tree with themes in every place that Pi looks, each with an accent of its own, and seeded settings for it. */
final class ThemeHomes {
    private static final List<String> DIRECTORIES = List.of(
            "themes",
            "themes/nested",
            "extra",
            "extra/nested",
            "../home/shared",
            "../project/.pi/themes",
            "../project/.pi/extra",
            "../project/.pi/npm/node_modules/plain/themes",
            "npm/node_modules/plain/themes",
            "npm/node_modules/plain/themes/nested",
            "npm/node_modules/@scope/listed/looks",
            "npm/node_modules/@scope/listed/looks/nested",
            "npm/node_modules/@scope/listed/themes",
            "npm/node_modules/globbed/looks",
            "npm/node_modules/globbed/looks/nested",
            "npm/node_modules/partial/themes",
            "npm/node_modules/blank/themes",
            "npm/node_modules/none/themes",
            "git/github.com/user/repo/themes",
            "git/git.example.org/team/sub/repo/themes",
            "../local/themes");
    private static final Map<String, String> MANIFESTS = Map.of(
            "../project/.pi/npm/node_modules/plain", "null",
            "npm/node_modules/plain", "null",
            "npm/node_modules/@scope/listed", "{'themes': ['./looks', '!b.json']}",
            "npm/node_modules/globbed", "{'themes': ['./looks/**/a.json', 'looks/?.json']}",
            "npm/node_modules/partial", "{'skills': []}",
            "npm/node_modules/blank", "{}",
            "npm/node_modules/none", "{'themes': []}");
    private static final List<String> SOURCES = words("""
            npm:plain npm:plain@1.0.0 npm:plain@2.0.0 npm:@scope/listed npm:@scope/listed@^1 npm:globbed npm:partial
            npm:blank npm:none git:github.com/user/repo@v1 git:user/repo git:github:user/repo
            git:git@github.com:user/repo.git@main https://github.com/user/repo.git#v2 ssh://git@github.com/user/repo
            git://github.com/user/repo https://git.example.org:8443/team/sub/repo.git git:git.example.org/team/sub/repo
            github:user/repo ../local ../../local/ ~/../local
            """);
    private static final List<String> PATTERNS = words("""
            *.json a.* themes/*.json **/nested/*.json !a.json !**/b.json !themes/** !{a,b}.json ./themes/*.json
            +themes/a.json +./themes/b.json -themes/a.json -looks/a.json -a.json +extra/a.json -extra/b.json
            """);
    private static final List<String> PATHS = words("extra ./extra/a.json extra/nested ~/shared themes/b.json gone");

    private static final List<String> SELECTIONS = words("a b draft strict light shared-1 only-10 gone");

    private final Sandbox home;
    private final Random random = new Random(11);
    private final Set<String> names = new TreeSet<>(List.of("dark", "light"));
    private int accent;

    ThemeHomes(Sandbox home) throws IOException {
        this.home = home;
        for (String directory : DIRECTORIES) {
            place(directory + "/a.json", "only-" + accent, "vars={}");
            place(directory + "/b.json", "shared-" + accent % 5, "vars={}");
        }
        place("themes/dark-too.json", "dark", "vars={}");
        place("themes/light.json", "pale", "vars={}");
        place("themes/same.json", "same", "vars={}");
        place("themes/strict.json", "shared-1", "type='dark'");
        place("themes/.hidden.json", "hidden", "vars={}");
        place("themes/draft.json", "ignored", "vars={}");
        place("extra/nested/draft.json", "ignored-too", "vars={}");
        home.write("themes/.gitignore", "draft.*\n");
        home.write("extra/.ignore", "# Not ready\ndraft.json\n");
        Files.createSymbolicLink(home.path("themes/linked.json"), home.path("../local/themes/a.json"));
        MANIFESTS.forEach((directory, manifest) ->
                home.write(directory + "/package.json", json("{'version': '1.0.0', 'pi': " + manifest + "}")));
    }

    Set<String> names() {
        return names;
    }

    /** The texts of the files that decide what Pi loads, by path. */
    Map<String, String> next() {
        String trusted = home.path(random.nextBoolean() ? ".." : "../project").toString();
        return Map.of(
                home.path("settings.json").toString(), settings(),
                home.path("../project/.pi/settings.json").toString(), settings(),
                home.path("trust.json").toString(), json("{'" + trusted + "': " + (random.nextInt(3) > 0) + "}"));
    }

    private String settings() {
        List<String> packages = some(SOURCES, 8).stream().map(this::entry).toList();
        List<String> themes = new ArrayList<>(some(PATHS, 3));
        themes.addAll(some(PATTERNS, 2));
        String selection = some(SELECTIONS, 1).stream()
                .map(name -> ", 'theme': " + name)
                .findAny()
                .orElse("");
        return json("{'packages': " + packages + ", 'themes': " + themes + selection + "}");
    }

    private String entry(String source) {
        return switch (random.nextInt(6)) {
            case 0 -> "{'source': " + source + "}";
            case 1, 2 -> "{'source': " + source + ", 'themes': " + some(PATTERNS, 3) + "}";
            case 3 -> "{'source': " + source + ", 'autoload': false, 'themes': " + some(PATTERNS, 3) + "}";
            default -> source;
        };
    }

    private List<String> some(List<String> pool, int most) {
        List<String> shuffled = new ArrayList<>(pool);
        Collections.shuffle(shuffled, random);
        return shuffled.stream()
                .limit(random.nextInt(most + 1))
                .map(word -> "'" + word + "'")
                .toList();
    }

    private void place(String file, String name, String edits) {
        names.add(name);
        home.write(
                file,
                new Sample(name)
                        .edited(edits)
                        .with("colors.accent", "" + accent++)
                        .text());
    }

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }

    private static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }
}
