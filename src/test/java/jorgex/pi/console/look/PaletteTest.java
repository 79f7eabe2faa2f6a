package jorgex.pi.console.look;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
    private static final double WCAG_AA = 4.5;

    @ParameterizedTest
    @EnumSource
    void everyInkIsReadableOnEveryGround(Palette palette) throws IOException {
        Map<String, Color> roles = rolesOf(palette);
        List<String> inks = matching(roles, "fg-(?!emphasis).*|.*-fg");
        List<String> grounds = matching(roles, "bg-.*|(?!fg|border).*-subtle");
        assertThat(inks).hasSize(8);
        assertThat(grounds).hasSize(12);

        inks.forEach(ink -> grounds.forEach(ground -> assertReadable(roles, ink, ground)));
        assertReadable(roles, "fg-emphasis", "accent-emphasis");
        assertReadable(roles, "fg-emphasis", "accent-hover");
    }

    @Test
    void bothPalettesHaveTheSameRoles() throws IOException {
        assertThat(rolesOf(Palette.LIGHT).keySet())
                .isEqualTo(rolesOf(Palette.DARK).keySet());
    }

    private static void assertReadable(Map<String, Color> roles, String ink, String ground) {
        double one = luminance(roles.get(ink)) + 0.05;
        double other = luminance(roles.get(ground)) + 0.05;
        assertThat(Math.max(one / other, other / one))
                .as("%s on %s", ink, ground)
                .isGreaterThanOrEqualTo(WCAG_AA);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    private static List<String> matching(Map<String, Color> roles, String pattern) {
        return roles.keySet().stream().filter(role -> role.matches(pattern)).toList();
    }

    private static Map<String, Color> rolesOf(Palette palette) throws IOException {
        try (InputStream css = Look.class.getResourceAsStream(palette.stylesheet)) {
            return Pattern.compile("-color-([a-z-]+): (.+);")
                    .matcher(new String(css.readAllBytes(), UTF_8))
                    .results()
                    .collect(Collectors.toMap(role -> role.group(1), role -> Color.web(role.group(2))));
        }
    }
}
