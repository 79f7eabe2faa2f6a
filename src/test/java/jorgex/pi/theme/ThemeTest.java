package jorgex.pi.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThemeTest {
    @Test
    void aTokenFollowsItsVariablesAndRemembersTheFirst() {
        Theme theme =
                sample("vars.brand='teal'; vars.teal='#008080'; colors.accent='brand'; colors.dim=240; colors.text=''");

        assertThat(theme.faults()).isEmpty();
        assertThat(theme.colour(Token.ACCENT)).isEqualTo(new Rgb(0, 128, 128));
        assertThat(theme.variable(Token.ACCENT)).isEqualTo("brand");
        assertThat(theme.colour(Token.DIM)).isEqualTo(new Colour.Indexed(240));
        assertThat(theme.variable(Token.DIM)).isNull();
        assertThat(theme.colour(Token.TEXT)).isEqualTo(Colour.DEFAULT);
    }

    @Test
    void anOptionalTokenFallsBackOnlyWhenLeftOut() {
        Theme theme = sample("colors.thinkingXhigh=1; colors.muted=2; colors.scrollbarTrack=3");

        assertThat(theme.colour(Token.THINKING_MAX)).isEqualTo(new Colour.Indexed(1));
        assertThat(theme.colour(Token.SCROLLBAR_TRACK)).isEqualTo(new Colour.Indexed(3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            colors.accent=-              | REJECTS CRASHES REJECTS | colors        | requires: accent.             | Add what is missing
            colors.muted=-               | REJECTS REJECTS REJECTS | colors        | requires: muted.              | Add what is missing
            name='a/b'                   | REJECTS CRASHES REJECTS | name          | light/dark pairs              | instead
            type='dark'                  | LOADS LOADS REJECTS     | type          | does not know                 | Delete it
            colors.accent='#0af'         | REJECTS REJECTS LOADS   | colors.accent | older releases cannot read    | #00aaff
            colors.accent='#11223380'    | REJECTS REJECTS REJECTS | colors.accent | not a colour                  | write "#112233"
            colors.accent='#1e1e2O'      | LOADS LOADS REJECTS     | colors.accent | not a colour                  | six hexadecimal digits
            colors.accent=256            | REJECTS LOADS REJECTS   | colors.accent | not a colour                  | 0 to 255
            colors.accent='red'          | REJECTS REJECTS REJECTS | colors.accent | nor a variable                | Define it
            vars.a='a'; colors.dim='a'   | REJECTS REJECTS REJECTS | vars.a        | circle                        | Give one of them
            vars.a='#1'; colors.dim='a'; colors.text='a' | REJECTS REJECTS REJECTS | vars.a | not a colour        | six hexadecimal digits
            vars.a=null; colors.dim='a'  | REJECTS REJECTS REJECTS | vars.a        | not a colour                  | 0 to 255
            """)
    void oneCauseIsOneFault(String edits, String verdicts, String pointer, String words, String remedy) {
        Theme theme = sample(edits);

        assertThat(Stream.of(Release.values())
                        .map(release -> theme.verdict(release).name()))
                .containsExactly(verdicts.split(" "));
        assertThat(theme.isPortable()).isFalse();
        assertThat(theme.faults()).singleElement().satisfies(fault -> {
            assertThat(fault.pointer()).isEqualTo(pointer);
            assertThat(fault.sentence()).contains(words);
            assertThat(fault.flaw().remedy()).contains(remedy);
        });
    }

    @Test
    void aBrokenThemeShowsWhatItCanAndPointsAtTheRest() {
        Theme theme = Theme.parse(Path.of("half.json"), """
                {
                  "colors": {
                    "accent": "#ff0000",
                    "error": "#ff000080"
                  }
                }
                """);

        assertThat(theme.title()).isEqualTo("half");
        assertThat(Stream.of(Token.values()).filter(theme::has)).containsExactly(Token.ACCENT);
        assertThat(theme.colour(Token.ERROR)).isEqualTo(Colour.DEFAULT);
        assertThat(theme.faults())
                .extracting(fault -> fault.flaw().position())
                .containsExactly(new Position(1, 1), new Position(2, 3), new Position(4, 5));
    }

    @Test
    void whatIsNoThemeAtAllHasOneFault(@TempDir Path directory) {
        List<Theme> themes = List.of(
                Theme.of(FileState.read(directory)),
                Theme.of(FileState.read(directory.resolve("gone.json"))),
                sample("vars={}").withText("{\"name\": "),
                sample("vars={}").withText("[]"));

        assertThat(themes)
                .allSatisfy(theme -> assertThat(theme.faults())
                        .singleElement()
                        .satisfies(fault -> assertThat(fault.verdicts()).containsOnly(Verdict.REJECTS)));
    }

    @Test
    void aByteOrderMarkStopsOnlyTheOldestRelease() {
        Theme theme = sample("vars={}").withText("\uFEFF" + new Sample("marked").text());

        assertThat(theme.name()).isEqualTo("marked");
        assertThat(theme.faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.releases(Verdict.REJECTS)).containsExactly(Release.V0_84_2));
    }

    @Test
    void aFloodOfFaultsIsCutShortWithoutChangingAVerdict() {
        Sample sample = new Sample("flood");
        for (int index = 0; index < 5000; index++) {
            sample.with("key" + index, "0");
        }
        Theme theme = sample.with("colors.accent", "'nowhere'").read();

        assertThat(theme.faults()).hasSize(101);
        assertThat(theme.verdict(Release.V0_84_2)).isEqualTo(Verdict.REJECTS);
    }

    @Test
    void aThemeIsLightByItsColoursUnlessItSaysOtherwise() {
        Theme dark = sample("vars={}");
        Theme light = dark.withText(
                new Sample("x").text().replace("#101010", "#fafafa").replace("#f0f0f0", "#333333"));

        assertThat(Terminal.suiting(dark)).isEqualTo(Terminal.DARK);
        assertThat(Terminal.suiting(light)).isEqualTo(Terminal.LIGHT);
        assertThat(sample("appearance='light'").isDark()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "0.9.0, V0_84_2",
        "0.85.0, V0_84_2",
        "0.85.1, V0_85_1",
        "1.2.0, V0_85_1",
        "1.11.0, V1_11_0",
        "2.0.0-rc.1, V1_11_0"
    })
    void anUnknownVersionIsJudgedAsTheReleaseBeforeIt(String version, Release release) {
        assertThat(Release.nearest(version)).isEqualTo(release);
    }

    @Test
    void aSettingNamesOneThemeOrAPair() {
        assertThat(ThemeSetting.of("night")).isEqualTo(new ThemeSetting("night", "night"));
        assertThat(ThemeSetting.of(" day / night")).isEqualTo(new ThemeSetting("day", "night"));
        assertThat(Stream.of("", "day/", "/night", "a/b/c").map(ThemeSetting::of))
                .containsOnlyNulls();
    }

    private static Theme sample(String edits) {
        return new Sample("sample").edited(edits).read();
    }
}
