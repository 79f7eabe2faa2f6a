package jorgex.pi.json;

import static org.assertj.core.api.Assertions.assertThat;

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
                "{} // ctx7sk-3f2b8c1e-77aa-4d0e-9b1c-hunter",
                "{\"url\": \"https://a/b:c?sig=hunter\"}",
                "{\"headers\": {\"X-Pin\": 4815}}",
                "{} /* was\n sk-hunter */"
            })
    void aSecretIsHiddenAndTheLinesAreKept(String text) {
        String masked = JsonDocument.parse(text, Dialect.LENIENT).masked();

        assertThat(masked).doesNotContain("hunter", "4815").hasLineCount((int)
                text.lines().count());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"defaultModel\": \"claude-sonnet-4-5-20250929\", \"maxTokens\": 8192}",
                "{\"packages\": [\"npm:@scope/name@1.2.3\", \"git:github.com/u/r@v1\"]}",
                "{\"baseUrl\": \"http://localhost:11434/v1\"} // on the train",
                "{\"permission\": {\"path\": {\"*.key\": \"deny\"}}}"
            })
    void ordinaryValuesStayReadable(String text) {
        assertThat(JsonDocument.parse(text, Dialect.LENIENT).masked()).isEqualTo(text);
    }
}
