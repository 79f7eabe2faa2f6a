package jorgex.pi.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"apiKey\": \"hunter\"}",
                "{\"apiKey\": \"hunter\", \"apiKey\": \"\"}",
                "{\"headers\": {\"X-Team\": \"hunter\"}}",
                "{\"env\": {\"A\": [\"hunter\"]}}",
                "{\"httpProxy\": \"http://me:hunter@proxy:3128\"}",
                "{\"httpProxy\": \"me:hunter@proxy:3128\"}",
                "{\"packages\": [\"git:https://hunter@example.com/a/b\"]}",
                "{\"baseUrl\": \"https://example.com:8443/v1?code=hunter\"}",
                "{\"baseUrl\": \"https://example.com/hunter0123456789abc/v1\"}",
                "{\"note\": \"sk-hunter\"}",
                "{\"prefix\": \"export GH_TOKEN=hunter\"}",
                "{} // \"apiKey\": \"hunter\"",
                "{} // old password hunter",
                "{\"bash\": {\"psql postgres://admin:hunter@db *\": \"allow\"}}",
                "{\"note\": \"hf_hunter\"}",
                "{} // ctx7sk-3f2b8c1e-77aa-4d0e-9b1c-hunter",
                "{\"url\": \"https://a/b:c?sig=hunter\"}",
                "{\"headers\": {\"X-Pin\": 4815}}",
                "{} /* was\n sk-hunter */"
            })
    void aSecretIsHiddenAndTheLinesAreKept(String text) {
        String masked = masked(text);

        assertThat(masked).doesNotContain("hunter", "4815").hasLineCount((int)
                text.lines().count());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"defaultModel\": \"claude-sonnet-4-5-20250929\", \"maxTokens\": 8192}",
                "{\"packages\": [\"npm:@scope/name@1.2.3\", \"git:github.com/u/r@v1\"]}",
                "{\"baseUrl\": \"http://localhost:11434/v1\"} // on the train",
                "{\"colors\": {\"syntaxKeyword\": \"#22D3EE\"}}",
                "{\"sha256\": \"0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef\"}",
                "{\"permission\": {\"path\": {\"*.key\": \"deny\"}}}"
            })
    void ordinaryValuesStayReadable(String text) {
        assertThat(masked(text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'apiKey': 'hunter'}",
                "{apiKey: \"hunter\"}",
                "{“apiKey”: “hunter”}",
                "{\"apiKey\": hunter}",
                "{\"apiKey\" = \"hunter\"}",
                "{\"api\\u004bey\": \"hunter\"",
                "{\"env\": {\"A\": \"1\"}, \"B\": \"hunter\"}}",
                "{\"apiKey\": \"first\nhunter\"}",
                "{\"url\": http://me:hunter@host}",
                "{\"a\": 1} /* hunter",
                "# hunter\n{}",
                "OPENAI=hunter"
            })
    void aSecretIsHiddenInAFileThatDoesNotParse(String text) {
        assertThat(masked(text)).doesNotContain("hunter").hasLineCount((int)
                text.lines().count());
    }

    @Test
    void noSlipOfOneMarkAndNoEarlyEndShowsASecret() {
        String text = """
                {"name": "mine", "apiKey": "hunter", "pin": 1,
                 "headers": {"A": "hunter", "B": 4815},
                 "servers": [{"args": ["-p", "hunter"], "url": "https://me:hunter@host"}],
                 "env": {
                   "C": "hunter"
                 }}""";
        for (int at = 0; at < text.length(); at++) {
            String before = text.substring(0, at);
            List<String> slips = new ArrayList<>(List.of(before));
            if ("{}[],:\"".indexOf(text.charAt(at)) >= 0 && !before.endsWith("https") && !before.endsWith("//me")) {
                slips.add(before + text.substring(at + 1));
            }
            // A mark inside a string only makes another string.
            if (before.replaceAll("[^\"]", "").length() % 2 == 0) {
                "{}[],:\"".chars().forEach(mark -> slips.add(before + (char) mark + text.substring(before.length())));
            }
            for (String slip : slips) {
                assertThat(masked(slip)).as(slip).doesNotContain("hunter", "4815");
            }
        }
    }

    @Test
    void aBrokenFileKeepsItsHarmlessValues() {
        String text = "{\"apiKey\": \"a-rather-long-hunter\", \"theme\": \"dark\" \"n\": 1}";

        assertThat(masked(text)).isEqualTo("{\"apiKey\": \"••••••••\", \"theme\": \"dark\" \"n\": 1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"}", ""})
    void noPieceOfATextShowsAnyPartOfASecret(String ending) {
        String text = "{\"apiKey\": \"§§§\", /* key §\n§§ */ \"env\": {\"A\": [\"§§\"]}" + ending;
        MaskedText masked = new MaskedText(text);

        for (int from = 0; from <= text.length(); from++) {
            for (int to = from; to <= text.length(); to++) {
                assertThat(masked.between(from, to)).doesNotContain("§");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deploy --password hunter now",
                "curl -H Authorization: Basic hunter",
                "the password: hunter",
                "{\"apiKey\": \"hunter\"}",
                "use --token hunter",
                "send Bearer hunter"
            })
    void aWordThatIsAnnouncedAsASecretIsHiddenInProse(String prose) {
        assertThat(Secrets.maskWords(prose)).doesNotContain("hunter").contains("••••••••");
    }

    @Test
    void aMegabyteOfEscapesDoesNotOverflowTheStack() {
        assertThat(masked("[\"" + "a\\n".repeat(340_000) + "\" /*" + "x".repeat(9999)))
                .hasSizeLessThan(40);
    }

    private static String masked(String text) {
        MaskedText masked = new MaskedText(text);
        return IntStream.range(0, masked.lines().count()).mapToObj(masked::line).collect(Collectors.joining("\n"));
    }
}
